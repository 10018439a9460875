#include "core/vision/detection/yolox_detector.h"

#include "core/base/error.h"
#include "core/vision/runtime/dnn.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

class YoloxDetector final : public Detector {
public:
    YoloxDetector(const Path& file, int side) : m_net(Dnn::fromOnnx(file)), m_side(side) {
        for (const int stride : {8, 16, 32})
            for (int y = 0; y < side / stride; ++y)
                for (int x = 0; x < side / stride; ++x)
                    m_cells.emplace_back(x, y, stride);
    }

    std::vector<Detection> detect(const Scene& scene, float threshold) override {
        const float scale = float(m_side) / float(std::max(scene.colour.cols, scene.colour.rows));
        cv::Mat input(m_side, m_side, CV_8UC3, cv::Scalar::all(114));
        const cv::Size fitted(std::max(1, int(float(scene.colour.cols) * scale)),
                              std::max(1, int(float(scene.colour.rows) * scale)));
        cv::resize(scene.colour, input(cv::Rect({0, 0}, fitted)), fitted);

        const cv::Mat output = m_net.run(cv::dnn::blobFromImage(input)).front();
        if (output.dims != 3 || output.size[1] != int(m_cells.size()) || output.size[2] < 6)
            throw Error(Fault::BadInput, "{} is not a YOLOX model for {}×{} input.", toText(m_net.file()), m_side,
                        m_side);
        std::vector<Detection> found;
        for (int i = 0; i < output.size[1]; ++i) {
            const auto* row = output.ptr<float>(0, i);
            const cv::Point3f& cell = m_cells[i];
            const float pixels = cell.z / scale;
            if (const float score = row[4] * row[5]; score >= threshold)
                found.push_back({Box::around((row[0] + cell.x) * pixels, (row[1] + cell.y) * pixels,
                                             std::exp(row[2]) * pixels, std::exp(row[3]) * pixels),
                                 score});
        }
        return suppressNonMaxima(found);
    }

private:
    Dnn m_net;
    int m_side;
    std::vector<cv::Point3f> m_cells; ///< Column, row and stride of each output row.
};

} // namespace

std::unique_ptr<Detector> makeYoloxDetector(const Path& file, int side) {
    return std::make_unique<YoloxDetector>(file, side);
}

} // namespace amble
