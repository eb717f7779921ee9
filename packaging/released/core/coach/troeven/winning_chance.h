#pragma once

#include "core/troeven/coach/winning_chance.h"
