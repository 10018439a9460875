#include "core/vision/detection/darknet_detector.h"

#include "core/base/error.h"
#include "core/system/files.h"
#include "core/vision/runtime/darknet_network.h"

#include <optional>

namespace amble {
namespace {

class DarknetDetector final : public Detector {
public:
    explicit DarknetDetector(const DarknetModel& model)
        : m_model(model), m_last{.net = readDarknet(model.layout, model.weights)},
          m_mostIou(!readTextFile(model.layout).contains("[region]") ? usualNmsIou : 0.4F) {}

    [[nodiscard]] int batchSize() const override {
        const int usual = dnnBackEnd() == "CUDA" ? 8 : 1;
        return m_model.batch > 0 ? m_model.batch : usual;
    }

    [[nodiscard]] cv::Size sizeSeen(cv::Size picture) const override {
        const auto longer = float(std::max(picture.width, picture.height));
        const float scale = std::clamp(longer, float(m_model.leastSide), float(m_model.mostSide)) / longer;
        const auto cells = [scale](int side) { return std::max(2, cvRound(float(side) * scale / 32)) * 32; };
        return {cells(picture.width), cells(picture.height)};
    }

    std::vector<Detection> detect(const Scene& scene, float threshold) override {
        return detectEach({&scene, 1}, threshold).front();
    }

    std::vector<std::vector<Detection>> detectEach(std::span<const Scene> scenes, float threshold) override {
        std::vector<cv::Mat> pictures(scenes.size());
        std::ranges::transform(scenes, pictures.begin(), &Scene::colour);
        const auto width = float(pictures.front().cols);
        const auto height = float(pictures.front().rows);
        const cv::Size size = sizeSeen(pictures.front().size());
        const cv::Mat blob = blobOf(pictures, size);

        // A row is the centre and size as shares of the image, objectness, then class scores times objectness.
        const int scoreColumn = 5 + m_model.personClass;
        std::vector<std::vector<Detection>> found(scenes.size());
        for (const cv::Mat& output : netFor(size).run(blob)) {
            // Rows by columns, and for several pictures one such table after another.
            const int columns = output.size[output.dims - 1];
            if (output.dims != (scenes.size() == 1 ? 2 : 3) || columns <= scoreColumn)
                throw Error(Fault::BadInput, "{} does not describe a detector.", toText(m_model.layout));
            const std::size_t rows = output.total() / columns;
            for (std::size_t i = 0; i < rows; ++i)
                if (const float* row = output.ptr<float>() + i * columns; row[scoreColumn] >= threshold)
                    found[i * scenes.size() / rows].push_back(
                        {Box::around(row[0] * width, row[1] * height, row[2] * width, row[3] * height),
                         row[scoreColumn]});
        }
        for (std::vector<Detection>& each : found)
            each = suppressNonMaxima(each, m_mostIou);
        return found;
    }

private:
    struct Sized {
        cv::Size input;
        std::optional<Dnn> net;
    };

    /// OpenCV compiles a network anew for each change of size, so the last two sizes have one each.
    Dnn& netFor(cv::Size input) {
        if (!m_last.input.empty() && m_last.input != input)
            std::swap(m_last, m_other);
        m_last.input = input;
        if (!m_last.net)
            m_last.net = readDarknet(m_model.layout, m_model.weights);
        return *m_last.net;
    }

    DarknetModel m_model;
    Sized m_last;
    Sized m_other;
    float m_mostIou; ///< Darknet suppresses at 0.4 after a [region] layer.
};

} // namespace

std::unique_ptr<Detector> makeDarknetDetector(const DarknetModel& model) {
    return std::make_unique<DarknetDetector>(model);
}

} // namespace amble
