#include "core/media/video_file.h"

#include "core/base/error.h"
#include "core/media/frame_index.h"
#include "core/media/picture_converter.h"
#include "core/media/stream.h"

namespace amble {
namespace {

class VideoFile final : public Video {
public:
    VideoFile(Path file, const OpenOptions& options)
        : m_file(std::move(file)), m_threads(options.decoderThreads), m_mostKeptPixels(options.mostKeptPixels),
          m_stream(m_file, m_threads), m_converter(m_stream.description()),
          m_index(FrameIndex::of(m_file, options.indexFile)) {
        const cv::Size size = m_converter.size();
        requireSize(size.width, size.height, m_file);
        m_info = {.width = size.width, .height = size.height, .times = m_index.times, .damage = m_index.damage};
        m_info.rate = m_info.frames() > 1 ? (m_info.frames() - 1) / m_info.times.back() : m_stream.nominalRate();
        if (options.rate && options.rate->isGiven()) {
            for (double& time : m_info.times)
                time *= m_info.rate / options.rate->fps;
            m_info.rate = options.rate->fps;
            m_info.rateSource = "corrected";
        }
        if (canKeep(size))
            m_kept.resize(m_info.frames());
    }

    [[nodiscard]] const VideoInfo& info() const override { return m_info; }
    cv::Mat colour(int frame) override { return m_converter.convert(decode(frame), 3); }
    cv::Mat grey(int frame) override { return m_converter.convert(decode(frame), 1); }

    [[nodiscard]] int keyframeBefore(int frame) const override {
        const int entry = entryBefore(frame);
        return entry < 0 ? 0 : int(m_index.entries[entry].frame);
    }

private:
    [[nodiscard]] bool canKeep(cv::Size size) const {
        return double(size.area()) * m_info.frames() <= m_mostKeptPixels;
    }
    [[nodiscard]] int entryBefore(int frame) const {
        const auto after = std::ranges::upper_bound(m_index.entries, frame, {}, &FrameIndex::Entry::frame);
        return int(after - m_index.entries.begin()) - 1;
    }

    [[nodiscard]] int frameOf(int packet) const {
        return packet < int(m_index.frameOf.size()) ? m_index.frameOf[packet] : -1;
    }

    /// Seeks to `from` and reads on to the packet of `wanted`. Demuxers may land late, and then this fails.
    bool reach(const FrameIndex::Entry& wanted, const FrameIndex::Entry& from) {
        if (!m_stream.seek(from.stamp))
            return false;
        while (const AVPacket* packet = m_stream.nextPacket()) {
            if (packet->pos == wanted.position && packet->size == wanted.size && packet->pos >= 0) {
                m_stream.resumeAt(int(wanted.packet));
                return true;
            }
            if (packet->pos > wanted.position)
                break;
        }
        return false;
    }

    /// Restarts decoding at an entry, or at the start of the file for -1 or where seeking fails.
    void restart(int entry) {
        m_current = -1;
        const auto& entries = m_index.entries;
        if (entry >= 0 &&
            (reach(entries[entry], entries[entry]) || (entry > 0 && reach(entries[entry], entries[entry - 1]))))
            return;
        m_stream = Stream(m_file, m_threads);
    }

    /// Decodes until `frame` or a later one comes out.
    void runTo(int frame) {
        const auto unwanted = [&](int packet) {
            return m_kept.empty() && frameOf(packet) >= 0 && frameOf(packet) < frame;
        };
        while (m_current < frame) {
            const int packet = m_stream.nextFrame(*m_next, unwanted);
            if (packet < 0)
                return;
            if (frameOf(packet) > m_current) {
                m_current = frameOf(packet);
                std::swap(m_picture, m_next);
                // A size that grows midway must not pass the limit.
                if (!m_kept.empty() && canKeep({m_picture->width, m_picture->height}))
                    m_kept[m_current].reset(av_frame_clone(m_picture.get()));
            }
        }
    }

    const AVFrame& decode(int frame) {
        requireFrame(m_info, frame, m_file);
        if (!m_kept.empty() && m_kept[frame])
            return *m_kept[frame];
        if (frame == m_asked)
            return *m_picture;
        const int entry = entryBefore(frame);
        bool restarted = false;
        if (frame < m_asked || keyframeBefore(frame) > m_current + 1) {
            restart(entry);
            restarted = true;
        }
        runTo(frame);
        // Some keyframes need earlier data after all.
        if (m_current != frame && restarted && entry >= 0) {
            restart(entry - 1);
            runTo(frame);
        }
        // A frame lost to damage shows its nearest neighbour, so that later frames keep their numbers.
        if (m_current < 0) {
            m_asked = m_info.frames();
            throw Error(Fault::BadInput, "{} is damaged: frame {} cannot be decoded.", toText(m_file), frame);
        }
        m_asked = frame;
        return *m_picture;
    }

    Path m_file;
    int m_threads;
    double m_mostKeptPixels;
    Stream m_stream;
    PictureConverter m_converter;
    FrameIndex m_index;
    VideoInfo m_info;
    ffmpeg::Owned<AVFrame> m_picture{av_frame_alloc()};
    ffmpeg::Owned<AVFrame> m_next{av_frame_alloc()};
    std::vector<ffmpeg::Owned<AVFrame>> m_kept; ///< By frame; empty for a large video.
    int m_current = -1;                         ///< The frame in m_picture.
    int m_asked = -1;                           ///< The frame last asked for.
};

} // namespace

std::unique_ptr<Video> openVideoFile(const Path& file, const OpenOptions& options) {
    return std::make_unique<VideoFile>(file, options);
}

} // namespace amble
