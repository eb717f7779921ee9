#pragma once

#include "core/troeven/players/trainer.h"
