#pragma once

#include "core/truc/coach/reason.h"
