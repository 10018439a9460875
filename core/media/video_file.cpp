#include "core/media/video_file.h"

#include "core/base/error.h"
#include "core/media/frame_index.h"
#include "core/media/picture_converter.h"
#include "core/media/stream.h"

namespace amble {
namespace {

/// A decoder, and how far it has come.
struct Decoder {
    Stream stream;
    ffmpeg::Owned<AVFrame> picture{av_frame_alloc()};
    int current = -1; ///< The frame in `picture`.
    int asked = -1;   ///< The frame last asked for.
};

class VideoFile final : public Video {
public:
    VideoFile(Path file, const OpenOptions& options)
        : m_file(std::move(file)), m_threads(options.decoderThreads), m_mostKeptPixels(options.mostKeptPixels),
          m_decoder{Stream(m_file, m_threads)}, m_converter(m_decoder.stream.description()),
          m_index(FrameIndex::of(m_file, options.indexFile)) {
        const cv::Size size = m_converter.size();
        requireSize(size.width, size.height, m_file);
        m_info = {.width = size.width, .height = size.height, .times = m_index.times, .damage = m_index.damage};
        m_info.rate =
            m_info.frames() > 1 ? (m_info.frames() - 1) / m_info.times.back() : m_decoder.stream.nominalRate();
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
        if (!m_decoder.stream.seek(from.stamp))
            return false;
        while (const AVPacket* packet = m_decoder.stream.nextPacket()) {
            if (packet->pos == wanted.position && packet->size == wanted.size && packet->pos >= 0) {
                m_decoder.stream.resumeAt(int(wanted.packet));
                return true;
            }
            if (packet->pos > wanted.position)
                break;
        }
        return false;
    }

    /// Restarts decoding at an entry, or at the start of the file for -1 or where seeking fails.
    void restart(int entry) {
        m_decoder.current = -1;
        const auto& entries = m_index.entries;
        if (entry >= 0 &&
            (reach(entries[entry], entries[entry]) || (entry > 0 && reach(entries[entry], entries[entry - 1]))))
            return;
        m_decoder.stream = Stream(m_file, m_threads);
    }

    /// Decodes until `frame` or a later one comes out.
    void runTo(int frame) {
        const auto unwanted = [&](int packet) {
            return m_kept.empty() && frameOf(packet) >= 0 && frameOf(packet) < frame;
        };
        while (m_decoder.current < frame) {
            const int packet = m_decoder.stream.nextFrame(*m_next, unwanted);
            if (packet < 0)
                return;
            if (frameOf(packet) > m_decoder.current) {
                m_decoder.current = frameOf(packet);
                std::swap(m_decoder.picture, m_next);
                // A size that grows midway must not pass the limit.
                if (!m_kept.empty() && canKeep({m_decoder.picture->width, m_decoder.picture->height}))
                    m_kept[m_decoder.current].reset(av_frame_clone(m_decoder.picture.get()));
            }
        }
    }

    [[nodiscard]] bool goesOnTo(const Decoder& decoder, int frame) const {
        return frame >= decoder.asked && keyframeBefore(frame) <= decoder.current + 1;
    }

    /// Takes the decoder that has least to do for `frame`. A decoder cannot go back, so while someone scrubs
    /// between two keyframes, a few stay where they are.
    void chooseDecoder(int frame) {
        const auto mostParked = std::size_t(std::min(3.0, 7e6 / m_info.width / m_info.height));
        const auto headStart = [&](const Decoder& each) { return goesOnTo(each, frame) ? each.current : -2; };
        auto chosen = std::ranges::max_element(m_parked, {}, headStart);
        if (chosen == m_parked.end() || headStart(*chosen) <= headStart(m_decoder)) {
            if (goesOnTo(m_decoder, frame))
                return;
            if (m_parked.size() < mostParked && keyframeBefore(frame) == keyframeBefore(m_decoder.asked))
                m_parked.insert(m_parked.begin(), {Stream(m_file, m_threads)});
            if (m_parked.empty())
                return;
            chosen = m_parked.begin();
        }
        std::swap(m_decoder, *chosen);
        std::rotate(chosen, chosen + 1, m_parked.end());
    }

    const AVFrame& decode(int frame) {
        requireFrame(m_info, frame, m_file);
        if (!m_kept.empty() && m_kept[frame])
            return *m_kept[frame];
        chooseDecoder(frame);
        if (frame == m_decoder.asked)
            return *m_decoder.picture;
        const int entry = entryBefore(frame);
        bool restarted = false;
        if (!goesOnTo(m_decoder, frame)) {
            restart(entry);
            restarted = true;
        }
        runTo(frame);
        // Some keyframes need earlier data after all.
        if (m_decoder.current != frame && restarted && entry >= 0) {
            restart(entry - 1);
            runTo(frame);
        }
        // A frame lost to damage shows its nearest neighbour, so that later frames keep their numbers.
        if (m_decoder.current < 0) {
            m_decoder.asked = m_info.frames();
            throw Error(Fault::BadInput, "{} is damaged: frame {} cannot be decoded.", toText(m_file), frame);
        }
        m_decoder.asked = frame;
        return *m_decoder.picture;
    }

    Path m_file;
    int m_threads;
    double m_mostKeptPixels;
    Decoder m_decoder;
    std::vector<Decoder> m_parked; ///< The one that was used longest ago comes first.
    PictureConverter m_converter;
    FrameIndex m_index;
    VideoInfo m_info;
    ffmpeg::Owned<AVFrame> m_next{av_frame_alloc()};
    std::vector<ffmpeg::Owned<AVFrame>> m_kept; ///< By frame; empty for a large video.
};

} // namespace

std::unique_ptr<Video> openVideoFile(const Path& file, const OpenOptions& options) {
    return std::make_unique<VideoFile>(file, options);
}

} // namespace amble
