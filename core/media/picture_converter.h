#pragma once

#include "core/media/ffmpeg.h"

#include <opencv2/core/mat.hpp>

#include <optional>

namespace amble {

/// Turns a stream's decoded frames into pictures as a player shows them: upright, with square pixels, in standard
/// dynamic range, and all of the size that the stream starts with.
class PictureConverter {
public:
    /// `coded` is the size of the frames, for a stream whose description may lack it.
    explicit PictureConverter(const AVStream& stream, std::optional<cv::Size> coded = {});

    [[nodiscard]] cv::Size size() const;
    /// `channels` is 1 for grey or 3 for BGR.
    cv::Mat convert(const AVFrame& frame, int channels);

private:
    cv::Mat scale(const AVFrame& frame, int channels);
    cv::Mat toneMap(const AVFrame& frame);

    cv::Size m_unturned;
    bool m_transpose = false;
    std::optional<int> m_flip; ///< cv::flip's code, applied after transposing.
    std::array<ffmpeg::Owned<SwsContext>, 2> m_scalers;
    std::shared_ptr<SwsContext> m_toneMapper;
};

} // namespace amble
