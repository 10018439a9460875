#pragma once

#include "core/project/project.h"
#include "core/vision/segmentation/footage.h"

#include <mutex>

namespace amble {

/// One video, kept open and decoded up to where it will next be needed. Reaching a frame from its keyframe takes
/// longer than all else that follows an edit. Threads may share one.
class WaitingReader {
public:
    /// Decodes up to a little before `frame`, where the steps that an edit there changes begin.
    void waitAt(const Project& project, const VideoRecord& video, int frame);
    void use(const Project& project, const VideoRecord& video, const std::function<void(Footage&)>& work);

private:
    std::mutex m_mutex;
    VideoRecord m_video;
    std::optional<Footage> m_footage;
};

} // namespace amble
