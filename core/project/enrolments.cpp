#include "core/project/enrolments.h"

#include "core/project/statements.h"

#include <climits>

namespace amble {

std::vector<Enrolment> Enrolments::all() {
    return read(0, INT_MAX);
}

std::vector<Enrolment> Enrolments::read(int first, int last) {
    std::vector<Enrolment> all;
    m_project.transact(false, [&] {
        auto row = query(*m_project.m_database,
                         "SELECT id, person, name, hash, relative_path, absolute_path, stamp, silhouettes, fps, "
                         "rate_source, first_frame, boxes FROM enrolments WHERE id BETWEEN ? AND ? ORDER BY id",
                         first, last);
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

EnrolmentChange Enrolments::add(const WholeEnrolment& enrolment) {
    EnrolmentChange undo;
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
        undo = apply({same, {enrolment}});
    });
    return undo;
}

EnrolmentChange Enrolments::apply(const EnrolmentChange& change) {
    EnrolmentChange undo;
    m_project.atomically([&] {
        SQLite::Database& database = *m_project.m_database;
        for (const int id : change.remove)
            for (const Enrolment& old : read(id, id)) {
                WholeEnrolment& kept = undo.add.emplace_back(WholeEnrolment{old, clip(id)});
                for (auto row = query(database, "SELECT model, vector FROM embeddings WHERE enrolment = ?", id);
                     row.executeStep();)
                    kept.embeddings[row.getColumn(0).getString()] = blobOf<float>(row.getColumn(1));
                query(database, "DELETE FROM enrolments WHERE id = ?", id).exec();
            }
        for (const WholeEnrolment& each : change.add) {
            const VideoRecord& video = each.video;
            // One that comes back keeps its id, by which earlier changes know it.
            auto insert =
                query(database, "INSERT INTO enrolments VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      each.id, each.person, video.name, video.hash, video.relativePath, video.absolutePath,
                      video.stamp, int(video.silhouettes), video.fps, video.rateSource, each.boxes.first);
            bindBoxes(insert, 12, each.boxes.boxes);
            bindBlob<char>(insert, 13, each.clip);
            insert.exec();
            undo.remove.push_back(int(database.getLastInsertRowid()));
            for (const auto& [model, embedding] : each.embeddings)
                setEmbedding(undo.remove.back(), model, embedding);
        }
    });
    return undo;
}

EnrolmentChange Enrolments::rename(const std::vector<int>& ids, const std::string& person) {
    EnrolmentChange undo;
    m_project.atomically([&] {
        undo = apply({ids});
        EnrolmentChange renamed = undo;
        for (WholeEnrolment& each : renamed.add)
            each.person = person;
        undo.remove = apply(renamed).remove;
    });
    return undo;
}

void Enrolments::removeEmbeddings(const std::string& model) {
    m_project.atomically(
        [&] { query(*m_project.m_database, "DELETE FROM embeddings WHERE model = ?", model).exec(); });
}

void Enrolments::renameVideo(const std::string& hash, const std::string& name) {
    m_project.atomically(
        [&] { query(*m_project.m_database, "UPDATE enrolments SET name = ? WHERE hash = ?", name, hash).exec(); });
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
