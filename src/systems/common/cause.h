#pragma once

#include "systems/common/fields.h"
