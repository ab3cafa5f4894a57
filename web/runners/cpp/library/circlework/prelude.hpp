// Comes before every program. The order matters: the first changes the library's headers, and the
// last two add to them.
#pragma once

#include "access.hpp"

#include <bits/stdc++.h>

#include "formats.hpp"
#include "gnu.hpp"
