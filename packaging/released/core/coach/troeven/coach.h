#pragma once

#include "core/troeven/coach/coach.h"
