#pragma once

#include "core/base/progress.h"

namespace amble {

/// The body at an http or https address, of at most 1 GiB. It sends nothing but the request, and
/// gives up when nothing has come for `patienceSeconds`.
std::string download(const std::string& address, const std::string& stage, Progress& progress,
                     int patienceSeconds = 30);

} // namespace amble
