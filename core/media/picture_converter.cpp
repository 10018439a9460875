#include "core/media/picture_converter.h"

#include "core/base/error.h"

extern "C" {
#include <libavutil/pixdesc.h>
}

#include <opencv2/imgproc.hpp>

#include <mutex>

namespace amble {
namespace {

/// A tone mapper takes seconds to fill its lookup table, and keeps it while the frames' size and colours stay the
/// same. So a video hands its own on to the next, which is most often the same file or from the same camera.
std::shared_ptr<SwsContext> borrowToneMapper() {
    static std::mutex mutex;
    static std::vector<ffmpeg::Owned<SwsContext>> idle;
    const std::scoped_lock borrowing(mutex);
    if (idle.empty())
        idle.emplace_back(sws_alloc_context())->intent = SWS_INTENT_PERCEPTUAL;
    SwsContext* mapper = idle.back().release();
    idle.pop_back();
    return {mapper, [](SwsContext* returned) {
                const std::scoped_lock returning(mutex);
                idle.emplace_back(returned);
            }};
}

} // namespace

PictureConverter::PictureConverter(const AVStream& stream, std::optional<cv::Size> coded) {
    const AVCodecParameters& codec = *stream.codecpar;
    const AVRational pixel =
        stream.sample_aspect_ratio.num > 0 ? stream.sample_aspect_ratio : codec.sample_aspect_ratio;
    const double stretch = pixel.num > 0 && pixel.den > 0 ? std::clamp(av_q2d(pixel), 0.1, 10.0) : 1.0;
    m_unturned = coded.value_or(cv::Size(codec.width, codec.height));
    m_unturned.width = cvRound(m_unturned.width * stretch);

    const AVPacketSideData* side =
        av_packet_side_data_get(codec.coded_side_data, codec.nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    std::array<std::int32_t, 9> matrix{};
    if (!side || side->size < sizeof matrix)
        return;
    // libavutil/display.h: the point (p, q) is shown at (m0 p + m3 q, m1 p + m4 q), give or take a shift.
    std::memcpy(matrix.data(), side->data, sizeof matrix);
    m_transpose = std::abs(double(matrix[1])) > std::abs(double(matrix[0]));
    const bool flipX = matrix[m_transpose ? 3 : 0] < 0;
    const bool flipY = matrix[m_transpose ? 1 : 4] < 0;
    if (flipX && flipY)
        m_flip = -1;
    else if (flipX || flipY)
        m_flip = flipX ? 1 : 0;
}

cv::Size PictureConverter::size() const {
    return m_transpose ? cv::Size(m_unturned.height, m_unturned.width) : m_unturned;
}

cv::Mat PictureConverter::toneMap(const AVFrame& frame) {
    if (!m_toneMapper)
        m_toneMapper = borrowToneMapper();
    const ffmpeg::Owned<AVFrame> mapped(av_frame_alloc());
    mapped->format = AV_PIX_FMT_BGR24;
    mapped->width = m_unturned.width;
    mapped->height = m_unturned.height;
    mapped->color_primaries = AVCOL_PRI_BT709;
    mapped->color_trc = AVCOL_TRC_BT709;
    if (sws_scale_frame(m_toneMapper.get(), mapped.get(), &frame) < 0)
        throw Error(Fault::BadInput, "The pixel format {} cannot be converted.", frame.format);
    return cv::Mat(m_unturned, CV_8UC3, mapped->data[0], mapped->linesize[0]).clone();
}

cv::Mat PictureConverter::scale(const AVFrame& frame, int channels) {
    if (frame.color_trc == AVCOL_TRC_SMPTE2084 || frame.color_trc == AVCOL_TRC_ARIB_STD_B67) { // PQ and HLG
        cv::Mat picture = toneMap(frame);
        if (channels == 1)
            cv::cvtColor(picture, picture, cv::COLOR_BGR2GRAY);
        return picture;
    }

    // Most video holds its grey as a plane of 16 to 235. This gives the scaler's bytes in a fifth of its time.
    if (channels == 1 && frame.format == AV_PIX_FMT_YUV420P && frame.color_range != AVCOL_RANGE_JPEG &&
        cv::Size(frame.width, frame.height) == m_unturned && frame.linesize[0] > 0) {
        constexpr double gain = 255.0 / 219;
        cv::Mat grey;
        cv::Mat(m_unturned, CV_8U, frame.data[0], frame.linesize[0]).convertTo(grey, CV_8U, gain, -16 * gain);
        return grey;
    }
    auto& scaler = m_scalers[channels == 1 ? 0 : 1];
    scaler.reset(sws_getCachedContext(scaler.release(), frame.width, frame.height, AVPixelFormat(frame.format),
                                      m_unturned.width, m_unturned.height,
                                      channels == 1 ? AV_PIX_FMT_GRAY8 : AV_PIX_FMT_BGR24, SWS_BILINEAR, nullptr,
                                      nullptr, nullptr));
    if (!scaler)
        throw Error(Fault::BadInput, "The pixel format {} cannot be converted.", frame.format);
    const bool grey = av_pix_fmt_desc_get(AVPixelFormat(frame.format))->nb_components < 3;
    const int fullRange = frame.color_range == AVCOL_RANGE_JPEG || (grey && frame.color_range != AVCOL_RANGE_MPEG);
    const int* matrix = sws_getCoefficients(frame.colorspace);
    constexpr int unchanged = 1 << 16;
    sws_setColorspaceDetails(scaler.get(), matrix, fullRange, matrix, 1, 0, unchanged, unchanged);

    // The scaler's vector code writes whole registers, so rows get room to spare.
    constexpr int alignment = 64;
    cv::Mat padded(m_unturned.height, int(cv::alignSize(m_unturned.width, alignment)), CV_8UC(channels));
    const std::array<std::uint8_t*, 4> planes{padded.data};
    const std::array<int, 4> strides{int(padded.step)};
    sws_scale(scaler.get(), frame.data, frame.linesize, 0, frame.height, planes.data(), strides.data());
    return padded.cols == m_unturned.width ? padded : padded.colRange(0, m_unturned.width).clone();
}

cv::Mat PictureConverter::convert(const AVFrame& frame, int channels) {
    cv::Mat picture = scale(frame, channels);
    if (m_transpose)
        picture = picture.t();
    if (m_flip)
        cv::flip(picture, picture, *m_flip);
    return picture;
}

} // namespace amble
