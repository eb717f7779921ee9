#pragma once

#include "core/troeven/coach/reason.h"
