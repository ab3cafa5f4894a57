// Comes before every program that includes a C++ header. The order matters: the first changes the
// library's headers, and the last adds to them.
#pragma once

#include "access.hpp"

#include <bits/stdc++.h>

#include "algorithms.hpp"
