#pragma once

#include "core/base/text.h"
#include "core/media/ffmpeg.h"

#include <functional>

namespace amble {

/// The video stream of a local file: its packets in file order, and a decoder for them.
///
/// Time stamps can be missing, repeated or wrong, so a frame is known by the number of the packet that carried it.
class Stream {
public:
    Stream(const Path& file, int decoderThreads);

    [[nodiscard]] const AVFormatContext& container() const { return *m_input; }
    [[nodiscard]] const AVStream& description() const { return *m_stream; }
    [[nodiscard]] double nominalRate() const;

    /// Null at the end. The packet is valid until the next call.
    const AVPacket* nextPacket();
    /// The number of the packet last read.
    [[nodiscard]] int packetNumber() const { return m_packetNumber; }
    /// Moves to at or before a time stamp and empties the decoder. Packets are unnumbered until resumeAt().
    bool seek(std::int64_t stamp);
    /// Says which packet was last read, and makes nextPacket() return it again.
    void resumeAt(int packetNumber);

    /// Decodes the next frame in display order into `frame`, and returns the number of its packet; -1 at the end.
    /// Frames of packets for which `unwanted` is true may be left out if no other frame depends on them.
    int nextFrame(AVFrame& frame, const std::function<bool(int packet)>& unwanted = {});

private:
    void openDecoder(const Path& file, int threads);

    ffmpeg::Owned<AVFormatContext> m_input;
    ffmpeg::Owned<AVCodecContext> m_decoder;
    ffmpeg::Owned<AVPacket> m_packet{av_packet_alloc()};
    AVStream* m_stream = nullptr;
    int m_packetNumber = -1;
    bool m_repeatPacket = false;
};

} // namespace amble
