#include "core/media/frame_index.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/safetensors.h"
#include "core/media/stream.h"
#include "core/media/video.h"
#include "core/system/files.h"

#include <set>
#include <utility>

namespace amble {
namespace {

/// An index is built again when this changes. The number is raised with Amble's own way of indexing.
constexpr auto indexer = LIBAVFORMAT_IDENT " 2";

struct Packet {
    FrameIndex::Entry entry;
    std::int64_t shownAt = AV_NOPTS_VALUE;
    int flags = 0;
};

struct Shown {
    int packet = 0;
    std::int64_t stamp = AV_NOPTS_VALUE;
};

std::vector<Packet> readPackets(Stream& stream, const Path& video) {
    std::vector<Packet> packets;
    while (const AVPacket* packet = stream.nextPacket()) {
        const auto stamp = packet->dts == AV_NOPTS_VALUE ? packet->pts : packet->dts;
        packets.push_back({{stream.packetNumber(), packet->pos, packet->size, stamp}, packet->pts, packet->flags});
        requireFrameCount(std::ssize(packets), video);
    }
    return packets;
}

/// The frames as the packets' stamps order them, where each packet is sure to be one frame; else none.
std::vector<Shown> framesByStamp(const Stream& stream, const std::vector<Packet>& packets) {
    static const std::set<AVCodecID> framePerPacket{AV_CODEC_ID_H264,   AV_CODEC_ID_HEVC,    AV_CODEC_ID_VP9,
                                                    AV_CODEC_ID_AV1,    AV_CODEC_ID_FFV1,    AV_CODEC_ID_MJPEG,
                                                    AV_CODEC_ID_PRORES, AV_CODEC_ID_RAWVIDEO};
    const AVCodecParameters& codec = *stream.description().codecpar;
    const bool fields = codec.field_order != AV_FIELD_PROGRESSIVE && codec.field_order != AV_FIELD_UNKNOWN;
    // AVI stores no display times, so libavformat guesses them.
    const bool guessed = std::string_view(stream.container().iformat->name) == "avi";
    if (packets.empty() || !framePerPacket.contains(codec.codec_id) || fields || guessed ||
        !(packets.front().flags & AV_PKT_FLAG_KEY))
        return {};
    std::vector<Shown> frames;
    for (const Packet& packet : packets) {
        // A frame shown before the first keyframe may lean on one that was cut away.
        if (packet.shownAt == AV_NOPTS_VALUE || packet.shownAt < packets.front().shownAt ||
            (packet.flags & AV_PKT_FLAG_CORRUPT))
            return {};
        if (!(packet.flags & AV_PKT_FLAG_DISCARD))
            frames.push_back({int(packet.entry.packet), packet.shownAt});
    }
    // Decoders reorder a few frames at most; a longer step back is a clock that started again.
    constexpr std::size_t mostReordered = 32;
    for (std::size_t i = mostReordered; i < frames.size(); ++i)
        if (frames[i].stamp <= frames[i - mostReordered].stamp)
            return {};
    std::ranges::sort(frames, {}, &Shown::stamp);
    return std::ranges::adjacent_find(frames, {}, &Shown::stamp) == frames.end() ? frames : std::vector<Shown>();
}

std::vector<Shown> framesByDecoding(const Path& video) {
    Stream stream(video, 1);
    stream.skipPictures();
    const ffmpeg::Owned<AVFrame> frame(av_frame_alloc());
    std::vector<Shown> frames;
    std::set<int> seen;
    for (int packet = stream.nextFrame(*frame); packet >= 0; packet = stream.nextFrame(*frame))
        if (seen.insert(packet).second)
            frames.push_back({packet, frame->best_effort_timestamp});
    return frames;
}

/// A step that is missing or runs backwards becomes one frame at the nominal rate.
std::vector<double> timesOf(const std::vector<Shown>& frames, const Stream& stream) {
    const double unit = av_q2d(stream.description().time_base);
    const double nominal = 1 / stream.nominalRate();
    std::vector<double> times(frames.size());
    for (std::size_t i = 1; i < frames.size(); ++i) {
        const bool sound = !stream.inventsTimes() && frames[i - 1].stamp != AV_NOPTS_VALUE &&
                           frames[i].stamp > frames[i - 1].stamp;
        times[i] =
            times[i - 1] + (sound ? (double(frames[i].stamp) - double(frames[i - 1].stamp)) * unit : nominal);
    }
    return times;
}

std::string damageOf(const Stream& stream, const std::vector<Packet>& packets, const FrameIndex& index) {
    const AVStream& video = stream.description();
    const double unit = av_q2d(video.time_base);
    double promised = video.duration > 0 ? double(video.duration) * unit : 0;
    if (promised == 0 && stream.container().nb_streams == 1 && stream.container().duration > 0)
        promised = double(stream.container().duration - std::max<std::int64_t>(0, stream.container().start_time)) /
                   AV_TIME_BASE;
    const bool fewer = video.nb_frames == 0 || std::cmp_less(packets.size(), video.nb_frames);
    if ((fewer && promised > index.times.back() + 1) || (packets.back().flags & AV_PKT_FLAG_CORRUPT))
        return phrase("it is cut short; the first {} frames can be read", index.times.size());
    return {};
}

FrameIndex build(const Path& video) {
    Stream stream(video, 1);
    const std::vector<Packet> packets = readPackets(stream, video);
    std::vector<Shown> frames = framesByStamp(stream, packets);
    if (frames.empty())
        frames = framesByDecoding(video);
    if (frames.empty())
        throw Error(Fault::BadInput, "{} has no frame that can be decoded.", toText(video));

    FrameIndex index{.frameOf = std::vector(packets.size(), -1), .times = timesOf(frames, stream)};
    for (int frame = 0; frame < int(frames.size()); ++frame) {
        const Packet& packet = packets.at(frames[frame].packet);
        index.frameOf[frames[frame].packet] = frame;
        if ((packet.flags & AV_PKT_FLAG_KEY) && packet.entry.stamp != AV_NOPTS_VALUE)
            index.entries.emplace_back(packet.entry).frame = frame;
    }
    index.damage = damageOf(stream, packets, index);
    return index;
}

template <typename T>
TensorView viewOf(const std::vector<T>& values) {
    const std::string_view bytes = bytesOf<T>(values);
    return {"U8", {std::int64_t(bytes.size())}, bytes};
}

} // namespace

FrameIndex FrameIndex::of(const Path& video, const Path& cacheFile) {
    if (cacheFile.empty())
        return build(video);
    try {
        const std::string bytes = readFile(cacheFile);
        Safetensors file = Safetensors::decode(bytes, toText(cacheFile));
        FrameIndex index{file.tensors["entries"].copy<Entry>(), file.tensors["frames"].copy<std::int32_t>(),
                         file.tensors["times"].copy<double>(), file.metadata["damage"]};
        if (!index.times.empty() && file.metadata["library"] == indexer)
            return index;
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): an absent or damaged index is built again
    }
    FrameIndex index = build(video);
    const Safetensors file{
        {{"entries", viewOf(index.entries)}, {"frames", viewOf(index.frameOf)}, {"times", viewOf(index.times)}},
        {{"damage", index.damage}, {"library", indexer}}};
    try {
        writeCacheFile(cacheFile, file.encode());
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a read-only project can still be viewed
    }
    return index;
}

} // namespace amble
