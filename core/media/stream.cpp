#include "core/media/stream.h"

#include "core/base/error.h"
#include "core/media/video.h"
#include "core/system/files.h"

#include <bit>
#include <mutex>
#include <span>
#include <thread>
#include <utility>

extern "C" {
#include <libavdevice/avdevice.h>
}

namespace amble {
namespace {

constexpr auto cameraFormats = "v4l2,dshow,avfoundation";
// Containers that hold their own data. Playlists and name patterns, which lead to other files or hosts, are absent.
constexpr auto containers = "mov,matroska,avi,mpegts,mpeg,mpegvideo,asf,flv,ogg,mxf,nut,dv,rm,ivf,gif,apng,dhav,"
                            "yuv4mpegpipe,h264,hevc,m4v,mjpeg,obu,wav,mp3,flac,aac";

/// Finding out about a stream may decode a frame, so sizes are checked first, and the decoders are given a limit.
int findStreams(AVFormatContext& input, const std::string& name) {
    for (const AVStream* stream : std::span(input.streams, input.nb_streams))
        if (const AVCodecParameters& codec = *stream->codecpar;
            codec.codec_type == AVMEDIA_TYPE_VIDEO && codec.width > 0 && codec.height > 0)
            requireSize(codec.width, codec.height, toPath(name));
    std::vector<AVDictionary*> options(input.nb_streams);
    for (AVDictionary*& each : options)
        av_dict_set_int(&each, "max_pixels", std::int64_t(maxFrameSide) * maxFrameSide, 0);
    const int status = avformat_find_stream_info(&input, options.empty() ? nullptr : options.data());
    for (AVDictionary*& each : options)
        av_dict_free(&each);
    return status;
}

} // namespace

Stream::Stream(const Path& file, int decoderThreads) {
    if (!is_regular_file(file))
        throw Error(Fault::BadInput, "{} is not a plain file.", toText(file));
    if (file_size(file) == 0)
        throw Error(Fault::BadInput, "{} is empty.", toText(file));
    requireFileSize(file, maxVideoBytes, phrase("a video"));
    open(nullptr, "file:" + toText(file), nullptr,
         {{"protocol_whitelist", "file"}, {"format_whitelist", containers}}, toText(file));
    // Only a length that the container states is trusted: a guess from the bit rate may be far off.
    if (m_input->duration_estimation_method == AVFMT_DURATION_FROM_STREAM &&
        m_input->duration > std::int64_t(maxHours) * 3600 * AV_TIME_BASE)
        throw Error(Fault::BadInput, "{} is longer than the limit of {} hours. Cut it into parts.", toText(file),
                    maxHours);
    requireFrameCount(m_stream->nb_frames, file);
    openDecoder(toText(file), decoderThreads);
}

Stream::Stream(const std::string& address, const std::string& name, const std::function<bool()>& giveUp) {
    AVFormatContext* input = avformat_alloc_context();
    input->interrupt_callback = {
        [](void* test) { return int((*static_cast<const std::function<bool()>*>(test))()); },
        const_cast<std::function<bool()>*>(&giveUp)};
    if (!address.contains("://")) {
        input->flags |= AVFMT_FLAG_NONBLOCK; // a camera's driver would wait without asking the callback
        open(input, address, cameraFormat(), {{"format_whitelist", cameraFormats}}, name);
    } else {
        open(input, address, nullptr,
             {{"protocol_whitelist", "tcp,udp,rtp,http,https,tls,rtmp,rtmps,srt"},
              {"format_whitelist", std::string(containers) + ",rtsp,rtp,mpjpeg,live_flv"},
              {"analyzeduration", "500000"},
              {"probesize", "2000000"},
              {"rtsp_flags", "prefer_tcp"}, // UDP is often blocked, and then stays silent
              {"overrun_nonfatal", "1"}},
             name);
    }
    openDecoder(name, 1); // each further thread would hold a frame back
}

const AVInputFormat* Stream::cameraFormat() {
    static std::once_flag registered;
    std::call_once(registered, avdevice_register_all);
    for (const std::string& name : split(cameraFormats, ','))
        if (const AVInputFormat* format = av_find_input_format(name.c_str()))
            return format;
    return nullptr;
}

void Stream::open(AVFormatContext* input, const std::string& address, const AVInputFormat* format,
                  const std::map<std::string, std::string>& options, const std::string& name) {
    static std::once_flag silenced;
    std::call_once(silenced, av_log_set_level, AV_LOG_QUIET);

    AVDictionary* dictionary = nullptr;
    for (const auto& [key, value] : options)
        av_dict_set(&dictionary, key.c_str(), value.c_str(), 0);
    int status = avformat_open_input(&input, address.c_str(), format, &dictionary);
    av_dict_free(&dictionary);
    m_input.reset(input);
    if (status >= 0)
        status = findStreams(*input, name);
    if (status == AVERROR_INVALIDDATA || status == AVERROR(EINVAL) || status == AVERROR_EOF)
        throw Error(Fault::BadInput, "{} is not a video, or it is damaged or cut short.", name);
    if (status == AVERROR_EXIT)
        throw Error(Fault::BadInput, "{} does not answer.", name);
    if (status < 0)
        throw Error(Fault::BadInput, "Cannot read {}: {}.", name, ffmpeg::describe(status));

    const int best = av_find_best_stream(input, AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
    if (best < 0 || (input->streams[best]->disposition & AV_DISPOSITION_ATTACHED_PIC))
        throw Error(Fault::BadInput, "{} has no video stream.", name);
    m_stream = input->streams[best];
    for (unsigned i = 0; i < input->nb_streams; ++i)
        if (input->streams[i] != m_stream)
            input->streams[i]->discard = AVDISCARD_ALL;
    requireSize(m_stream->codecpar->width, m_stream->codecpar->height, toPath(name));
}

void Stream::openDecoder(const std::string& name, int threads) {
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
        throw Error(Fault::BadInput, "{} uses the codec {}, which cannot be decoded.", name,
                    avcodec_get_name(m_stream->codecpar->codec_id));
}

void Stream::skipPictures() {
    m_decoder->skip_idct = AVDISCARD_ALL;
    m_decoder->skip_loop_filter = AVDISCARD_ALL;
}

double Stream::nominalRate() const {
    // Without a container, FFmpeg's guess leans towards its default of 25. The codec's own header knows better.
    const AVRational stated = m_stream->codecpar->framerate;
    const double fps =
        av_q2d(inventsTimes() && stated.num > 0 ? stated : av_guess_frame_rate(m_input.get(), m_stream, nullptr));
    return fps >= minFrameRate && fps <= maxFrameRate ? fps : FrameRate().fps;
}

const AVPacket* Stream::nextPacket() {
    if (std::exchange(m_repeatPacket, false))
        return m_packet.get();
    while (true) {
        av_packet_unref(m_packet.get());
        const int status = av_read_frame(m_input.get(), m_packet.get());
        if (const AVIOInterruptCB& giveUp = m_input->interrupt_callback;
            status == AVERROR(EAGAIN) && giveUp.callback && !giveUp.callback(giveUp.opaque)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            continue;
        }
        if (status < 0)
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
