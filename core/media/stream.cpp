#include "core/media/stream.h"

#include "core/base/error.h"
#include "core/media/video.h"

#include <bit>
#include <mutex>
#include <utility>

namespace amble {
namespace {

// Containers that hold their own data. Playlists and name patterns, which lead to other files or hosts, are absent.
constexpr auto containers = "mov,matroska,avi,mpegts,mpeg,mpegvideo,asf,flv,ogg,mxf,nut,dv,rm,ivf,gif,apng,dhav,"
                            "yuv4mpegpipe,h264,hevc,m4v,mjpeg,obu,wav,mp3,flac,aac";

} // namespace

Stream::Stream(const Path& file, int decoderThreads) {
    static std::once_flag silenced;
    std::call_once(silenced, av_log_set_level, AV_LOG_QUIET);

    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "format_whitelist", containers, 0);
    AVFormatContext* input = nullptr;
    int status = avformat_open_input(&input, ("file:" + toText(file)).c_str(), nullptr, &options);
    av_dict_free(&options);
    m_input.reset(input);
    if (status >= 0)
        status = avformat_find_stream_info(input, nullptr);
    if (status == AVERROR_INVALIDDATA || status == AVERROR(EINVAL) || status == AVERROR_EOF)
        throw Error(Fault::BadInput, "{} is not a video, or it is damaged or cut short.", toText(file));
    if (status < 0)
        throw Error(Fault::BadInput, "Cannot read {}: {}.", toText(file), ffmpeg::describe(status));

    const int best = av_find_best_stream(input, AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
    if (best < 0 || (input->streams[best]->disposition & AV_DISPOSITION_ATTACHED_PIC))
        throw Error(Fault::BadInput, "{} has no video stream.", toText(file));
    m_stream = input->streams[best];
    for (unsigned i = 0; i < input->nb_streams; ++i)
        if (input->streams[i] != m_stream)
            input->streams[i]->discard = AVDISCARD_ALL;
    requireSize(m_stream->codecpar->width, m_stream->codecpar->height, file);
    openDecoder(file, decoderThreads);
}

void Stream::openDecoder(const Path& file, int threads) {
    const AVCodec* codec = avcodec_find_decoder(m_stream->codecpar->codec_id);
    m_decoder.reset(avcodec_alloc_context3(codec));
    avcodec_parameters_to_context(m_decoder.get(), m_stream->codecpar);
    m_decoder->pkt_timebase = m_stream->time_base;
    // A skipped frame takes a thread's turn and does no work, so it takes spare threads to keep the processors
    // busy.
    m_decoder->thread_count = threads > 1 ? std::min(2 * threads + 1, 16) : 1;
    m_decoder->max_pixels = std::int64_t(maxFrameSide) * maxFrameSide;
    m_decoder->flags |= AV_CODEC_FLAG_COPY_OPAQUE;
    if (!codec || avcodec_open2(m_decoder.get(), codec, nullptr) < 0)
        throw Error(Fault::BadInput, "{} uses the codec {}, which cannot be decoded.", toText(file),
                    avcodec_get_name(m_stream->codecpar->codec_id));
}

double Stream::nominalRate() const {
    const double fps = av_q2d(av_guess_frame_rate(m_input.get(), m_stream, nullptr));
    return fps >= minFrameRate && fps <= maxFrameRate ? fps : FrameRate().fps;
}

const AVPacket* Stream::nextPacket() {
    if (std::exchange(m_repeatPacket, false))
        return m_packet.get();
    while (true) {
        av_packet_unref(m_packet.get());
        if (av_read_frame(m_input.get(), m_packet.get()) < 0)
            return nullptr;
        // A decoder would take an empty packet for the end.
        if (m_packet->stream_index == m_stream->index && m_packet->size > 0) {
            ++m_packetNumber;
            return m_packet.get();
        }
    }
}

bool Stream::seek(std::int64_t stamp) {
    m_repeatPacket = false;
    avcodec_flush_buffers(m_decoder.get());
    return av_seek_frame(m_input.get(), m_stream->index, stamp, AVSEEK_FLAG_BACKWARD) >= 0;
}

void Stream::resumeAt(int packetNumber) {
    m_packetNumber = packetNumber;
    m_repeatPacket = true;
}

int Stream::nextFrame(AVFrame& frame, const std::function<bool(int)>& unwanted) {
    constexpr int mostErrorsInARow = 64;
    for (int errors = 0; errors < mostErrorsInARow;) {
        const int status = avcodec_receive_frame(m_decoder.get(), &frame);
        if (status >= 0)
            return int(std::bit_cast<std::intptr_t>(frame.opaque));
        if (status == AVERROR_EOF)
            break;
        if (status != AVERROR(EAGAIN)) {
            ++errors; // a damaged packet costs its own frame only
            continue;
        }
        errors = 0;
        const bool more = nextPacket() != nullptr;
        m_packet->opaque = std::bit_cast<void*>(std::intptr_t(m_packetNumber));
        m_decoder->skip_frame = unwanted && unwanted(m_packetNumber) ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
        avcodec_send_packet(m_decoder.get(), more ? m_packet.get() : nullptr);
    }
    return -1;
}

} // namespace amble
