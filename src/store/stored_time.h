// A database holds a time as seconds since 1970.
#pragma once

#include "chesses/base/time.h"

namespace chesses::store {

inline int64_t seconds_now() { return calendar_time().time_since_epoch().count(); }

}  // namespace chesses::store
