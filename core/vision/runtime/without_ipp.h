#pragma once

#include <opencv2/core.hpp>

namespace amble {

/// While one lives, this thread's OpenCV does without Intel's IPP. On other makers' processors IPP asks for the
/// processor's identity in every call, which in a virtual machine costs more than the work on a region. It also
/// rounds differently, so all that is cached is computed without it. The variable OPENCV_IPP is no way
/// out: OpenCV reads it before main().
class WithoutIpp {
public:
    WithoutIpp() { cv::ipp::setUseIPP(false); }
    WithoutIpp(const WithoutIpp&) = delete;
    WithoutIpp& operator=(const WithoutIpp&) = delete;
    ~WithoutIpp() { cv::ipp::setUseIPP(m_before); }

private:
    bool m_before = cv::ipp::useIPP();
};

} // namespace amble
