#pragma once

#include "core/troeven/players/awkwardness.h"
