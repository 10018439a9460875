#pragma once

namespace amble {

/// While one of these lives, libraries cannot tie the current thread to a processor.
///
/// On Linux, OpenVINO ties every one-thread network to the first processor, so that networks running side by side
/// take turns on it. OpenCV offers no way to pass the option that turns this off.
class Unpinned {
public:
    Unpinned();
    Unpinned(const Unpinned&) = delete;
    Unpinned& operator=(const Unpinned&) = delete;
    ~Unpinned();
};

} // namespace amble
