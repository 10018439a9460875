#include "core/workflows/runs/run_outputs.h"

#include "core/base/error.h"
#include "core/base/hash.h"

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
    const std::size_t size = rows.shape[1] * sizeof(float);
    auto row = TensorView{.bytes = rows.bytes.substr(walk * size, size)}.copy<float>();
    if (!row.empty() && std::isnan(row.front()))
        return {};
    return row;
}

} // namespace

void WalkRows::set(std::size_t walk, std::span<const float> row) {
    if (row.empty())
        return;
    std::call_once(m_sized, [&] {
        m_width = row.size();
        m_values.assign(m_walks * m_width, NAN);
    });
    if (row.size() != m_width)
        throw std::logic_error("The walks' rows differ in width.");
    std::ranges::copy(row, &m_values.at(walk * m_width));
}

TensorView WalkRows::view() const {
    return {"F32", {std::int64_t(m_walks), std::int64_t(m_width)}, bytesOf<float>(m_values)};
}

RunOutputs::RunOutputs(const Run& run, std::size_t walks) : m_file(fileOfFinished(run)) {
    Safetensors file = Safetensors::decode(m_file.bytes(), toText(run.outputsFile()));
    m_embeddings = file.tensors["embeddings"];
    m_scores = file.tensors["scores"];
    for (const TensorView& rows : {m_embeddings, m_scores})
        if (rows.type != "F32" || rows.shape.size() != 2 || rows.shape[0] != std::int64_t(walks))
            throw Error(Fault::BadInput, "{} does not belong to this run.", toText(run.outputsFile()));
}

void RunOutputs::save(const Run& run, const Vectors& embeddings, const WalkRows& scores) {
    WalkRows rows(embeddings.size());
    for (std::size_t walk = 0; walk < embeddings.size(); ++walk)
        rows.set(walk, embeddings[walk]);
    const Safetensors file{{{"embeddings", rows.view()}, {"scores", scores.view()}}};
    writeFileInPieces(run.outputsFile(), {file.header(), rows.view().bytes, scores.view().bytes});
}

void RunOutputs::erase(const Run& run, std::size_t walks, const std::set<std::size_t>& erased) {
    Vectors embeddings(walks);
    WalkRows scores(walks);
    {
        const RunOutputs stored(run, walks); // Windows replaces no file that is mapped
        for (std::size_t walk = 0; walk < walks; ++walk)
            if (!erased.contains(walk)) {
                embeddings[walk] = rowOf(stored.m_embeddings, walk);
                scores.set(walk, stored.scoresOf(walk));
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
    return rowOf(m_scores, walk);
}

} // namespace amble
