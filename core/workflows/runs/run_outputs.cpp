#include "core/workflows/runs/run_outputs.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/evaluate/ranking_sample.h"
#include "core/system/compression.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

Path fileOfFinished(const Run& run) {
    run.requireFinished();
    if (run.meanAveragePrecision)
        throw Error(Fault::Usage,
                    "{} is a detector, so it names no walks. Its mAP is {:.2f}. To extract with it, choose the "
                    "detector {}.",
                    run.name, *run.meanAveragePrecision, toText(run.folder.filename()));
    return run.outputsFile();
}

std::vector<float> rowOf(const TensorView& rows, std::size_t walk) {
    if (rows.shape[1] == 0)
        return {};
    cv::Mat stored(1, int(rows.shape[1]), rows.type == "F16" ? CV_16F : CV_32F);
    const std::size_t size = stored.total() * stored.elemSize();
    rows.bytes.copy(stored.ptr<char>(), size, walk * size);
    std::vector<float> row;
    stored.convertTo(row, CV_32F);
    if (std::isnan(row.front()))
        return {};
    return row;
}

/// Rows of one width, end to end as a run's file holds them. An empty one becomes not-a-numbers.
class Matrix {
public:
    Matrix(const Vectors& rows, std::size_t mostFloats) {
        std::size_t width = 0;
        for (const std::vector<float>& row : rows)
            width = std::max(width, row.size());
        m_values.create(int(rows.size()), int(width), rows.size() * width > mostFloats ? CV_16F : CV_32F);
        const std::vector<float> none(width, NAN);
        for (int i = 0; i < m_values.rows && width > 0; ++i) {
            if (!rows[i].empty() && rows[i].size() != width)
                throw std::logic_error("The walks' rows differ in width.");
            cv::Mat(rows[i].empty() ? none : rows[i])
                .reshape(1, {1, int(width)})
                .convertTo(m_values.row(i), m_values.type());
        }
        view = {m_values.depth() == CV_16F ? "F16" : "F32",
                {std::ssize(rows), std::int64_t(width)},
                {reinterpret_cast<const char*>(m_values.data), rows.size() * width * m_values.elemSize()}};
    }

    TensorView view;

private:
    cv::Mat m_values;
};

} // namespace

RunOutputs::RunOutputs(const Run& run, std::size_t walks) : m_file(fileOfFinished(run)) {
    const std::string name = toText(run.outputsFile());
    Safetensors file = Safetensors::decode(m_file.bytes(), name);
    m_embeddings = file.tensors["embeddings"];
    m_scores = file.tensors["scores"];
    if (file.tensors.contains("ranking_samples") && walks > 0) {
        m_samples = std::make_shared<const std::string>(decompress(file.tensors["ranking_samples"].bytes, name));
        m_scores = {
            "F32", {std::int64_t(walks), std::int64_t(m_samples->size() / sizeof(float) / walks)}, *m_samples};
    }
    for (const TensorView& rows : {m_embeddings, m_scores})
        if ((rows.type != "F32" && rows.type != "F16") || rows.shape.size() != 2 ||
            rows.shape[0] != std::int64_t(walks))
            throw Error(Fault::BadInput, "{} does not belong to this run.", name);
}

void RunOutputs::save(const Run& run, const Vectors& embeddings, const WalkScores& scores) {
    const Matrix ofEmbeddings(embeddings, 32'000'000);
    const Matrix ofScores(scores.rows, SIZE_MAX);
    const std::string samples = scores.sampled ? compress(ofScores.view.bytes) : "";
    const TensorView kept = scores.sampled ? TensorView{"U8", {std::ssize(samples)}, samples} : ofScores.view;
    const Safetensors file{
        {{"embeddings", ofEmbeddings.view}, {scores.sampled ? "ranking_samples" : "scores", kept}}};
    writeFileInPieces(run.outputsFile(), {file.header(), ofEmbeddings.view.bytes, kept.bytes});
}

void RunOutputs::erase(const Run& run, std::size_t walks, const std::set<std::size_t>& erased) {
    Vectors embeddings(walks);
    WalkScores scores{Vectors(walks)};
    {
        const RunOutputs stored(run, walks); // Windows replaces no file that is mapped
        scores.sampled = stored.m_samples != nullptr;
        for (std::size_t walk = 0; walk < walks; ++walk)
            if (!erased.contains(walk)) {
                embeddings[walk] = rowOf(stored.m_embeddings, walk);
                scores.rows[walk] = rowOf(stored.m_scores, walk);
            }
    }
    save(run, embeddings, scores);
}

Vectors RunOutputs::embeddings() const {
    Vectors rows(m_embeddings.shape[0]);
    for (std::size_t walk = 0; walk < rows.size(); ++walk)
        rows[walk] = rowOf(m_embeddings, walk);
    return rows;
}

std::vector<float> RunOutputs::scoresOf(std::size_t walk) const {
    return m_samples ? scoresLike(rowOf(m_scores, walk)) : rowOf(m_scores, walk);
}

} // namespace amble
