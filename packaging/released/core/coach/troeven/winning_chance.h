#pragma once

#include "core/troeven/winning_chance.h"
