#pragma once

#include "core/truc/coach/coach.h"
