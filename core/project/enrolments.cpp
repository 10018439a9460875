#include "core/project/enrolments.h"

#include "core/project/statements.h"

namespace amble {

std::vector<Enrolment> Enrolments::all() {
    std::vector<Enrolment> all;
    m_project.transact(false, [&] {
        auto row = query(*m_project.m_database,
                         "SELECT id, person, name, hash, relative_path, absolute_path, stamp, silhouettes, fps, "
                         "rate_source, first_frame, boxes FROM enrolments ORDER BY id");
        const auto text = [&](int column) { return row.getColumn(column).getString(); };
        while (row.executeStep())
            all.push_back({row.getColumn(0),
                           text(1),
                           {.name = text(2),
                            .hash = text(3),
                            .relativePath = text(4),
                            .absolutePath = text(5),
                            .stamp = text(6),
                            .silhouettes = row.getColumn(7).getInt() != 0,
                            .fps = row.getColumn(8),
                            .rateSource = text(9)},
                           {row.getColumn(10), boxesOf(row.getColumn(11))}});
    });
    return all;
}

int Enrolments::add(const Enrolment& enrolment, std::string_view clip) {
    int id = 0;
    m_project.atomically([&] {
        SQLite::Database& database = *m_project.m_database;
        const VideoRecord& video = enrolment.video;
        const Track& walk = enrolment.boxes;
        std::vector<int> same;
        for (auto row =
                 query(database, "SELECT id, first_frame, boxes FROM enrolments WHERE hash = ? AND hash != ''",
                       video.hash);
             row.executeStep();) {
            const Track old{row.getColumn(1), boxesOf(row.getColumn(2))};
            const FrameRange shared = old.frames().within(walk.frames());
            if (const int middle = shared.first + shared.count() / 2;
                2 * shared.count() > walk.frames().count() && iou(old.at(middle).box, walk.at(middle).box) > 0.5F)
                same.push_back(row.getColumn(0));
        }
        for (const int old : same)
            query(database, "DELETE FROM enrolments WHERE id = ?", old).exec();
        auto insert = query(database, "INSERT INTO enrolments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                            enrolment.person, video.name, video.hash, video.relativePath, video.absolutePath,
                            video.stamp, int(video.silhouettes), video.fps, video.rateSource, walk.first);
        bindBoxes(insert, 11, walk.boxes);
        bindBlob<char>(insert, 12, clip);
        insert.exec();
        id = int(database.getLastInsertRowid());
    });
    return id;
}

std::string Enrolments::clip(int id) {
    std::string bytes;
    m_project.transact(false, [&] {
        if (auto row = query(*m_project.m_database, "SELECT film FROM enrolments WHERE id = ?", id);
            row.executeStep())
            bytes = row.getColumn(0).getString();
    });
    return bytes;
}

std::map<int, std::vector<float>> Enrolments::embeddings(const std::string& model) {
    std::map<int, std::vector<float>> all;
    m_project.transact(false, [&] {
        for (auto row =
                 query(*m_project.m_database, "SELECT enrolment, vector FROM embeddings WHERE model = ?", model);
             row.executeStep();)
            all[row.getColumn(0)] = blobOf<float>(row.getColumn(1));
    });
    return all;
}

void Enrolments::setEmbedding(int id, const std::string& model, const std::vector<float>& embedding) {
    m_project.atomically([&] {
        // The person may have been forgotten meanwhile.
        auto insert = query(*m_project.m_database,
                            "REPLACE INTO embeddings SELECT id, ?2, ?3 FROM enrolments WHERE id = ?1", id, model);
        bindBlob<float>(insert, 3, embedding);
        insert.exec();
    });
}

int Enrolments::remove(const std::string& person) {
    int count = 0;
    m_project.atomically(
        [&] { count = query(*m_project.m_database, "DELETE FROM enrolments WHERE person = ?", person).exec(); });
    return count;
}

} // namespace amble
