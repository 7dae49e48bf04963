// What the Makefile compiles once for all the tests.
#pragma once

#include <doctest/doctest.h>

#include "chesses/base/standard.h"
