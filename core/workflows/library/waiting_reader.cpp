#include "core/workflows/library/waiting_reader.h"

#include "core/workflows/library/open_video.h"

namespace amble {

void WaitingReader::waitAt(const Project& project, const VideoRecord& video, int frame) {
    constexpr double leadSeconds = 0.7; // an edit reaches back to the last detection, and some are missed
    use(project, video, [frame](Footage& footage) {
        const VideoInfo& info = footage.video->info();
        footage.video->grey(info.frameAt(info.times.at(frame) - leadSeconds));
    });
}

void WaitingReader::use(const Project& project, const VideoRecord& video,
                        const std::function<void(Footage&)>& work) {
    const std::scoped_lock lock(m_mutex);
    if (!m_footage || m_video != video) {
        m_footage = openFootage(project, video, Lanes(1).threadsEach);
        m_video = video;
    }
    work(*m_footage);
}

} // namespace amble
