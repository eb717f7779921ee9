#pragma once

#include "core/truc/players/plain_moves.h"
