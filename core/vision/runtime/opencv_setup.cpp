#include "core/vision/runtime/opencv_setup.h"

#include <opencv2/core.hpp>
#include <opencv2/core/utils/logger.hpp>

#include <bit>
#include <numeric>

#include <QByteArray>
#include <QtEnvironmentVariables>

namespace amble {
namespace {

/// What it allocates belongs to OpenCV's standard allocator, which frees `origdata`.
class StaggeringAllocator final : public cv::MatAllocator {
public:
    cv::UMatData* allocate(int dims, const int* sizes, int type, void* given, std::size_t* step,
                           cv::AccessFlag access, cv::UMatUsageFlags usage) const override {
        constexpr std::size_t page = 4096;
        constexpr std::size_t stride = 320; // five cache lines, so that it reaches all 64 of a page
        const std::size_t bytes =
            std::accumulate(sizes, sizes + dims, std::size_t(CV_ELEM_SIZE(type)), std::multiplies());
        if (given || bytes < page)
            return m_standard->allocate(dims, sizes, type, given, step, access, usage);
        thread_local std::size_t offset = 0;
        offset = (offset + stride) % page;
        auto* block = static_cast<uchar*>(cv::fastMalloc(bytes + page));
        const std::size_t skipped = (offset - std::bit_cast<std::uintptr_t>(block)) % page;
        cv::UMatData* memory = m_standard->allocate(dims, sizes, type, block + skipped, step, access, usage);
        memory->origdata = block;
        memory->flags ^= cv::UMatData::USER_ALLOCATED; // clears it; its complement is no value of the enum
        return memory;
    }

    bool allocate(cv::UMatData* memory, cv::AccessFlag access, cv::UMatUsageFlags usage) const override {
        return m_standard->allocate(memory, access, usage);
    }

    void deallocate(cv::UMatData* memory) const override { m_standard->deallocate(memory); }

private:
    const cv::MatAllocator* m_standard = cv::Mat::getStdAllocator();
};

} // namespace

void setUpOpenCv() {
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    cv::setNumThreads(1);
    cv::Mat::setDefaultAllocator(new StaggeringAllocator); // it outlives every picture
}

} // namespace amble
