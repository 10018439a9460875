#pragma once

#include "core/project/project.h"

namespace amble {

/// One walk of an enrolled person. Its video need not be among the project's.
struct Enrolment {
    int id = 0;
    std::string person;
    VideoRecord video; ///< Its hash is empty for a camera or stream, which cannot be read again.
    Track boxes;
};

/// All that is stored of an enrolment, so that it can be put back.
struct WholeEnrolment : Enrolment {
    std::string clip;                                     ///< It is shown beside matches.
    std::map<std::string, std::vector<float>> embeddings; ///< By model.
};

/// A change to the gallery.
struct EnrolmentChange {
    std::vector<int> remove;
    std::vector<WholeEnrolment> add;

    /// For changes that undo: also undoes `later`.
    void join(EnrolmentChange later) {
        remove.append_range(later.remove);
        add.append_range(std::move(later.add));
    }
};

/// The project's enrolled walks, and what each model made of them.
class Enrolments {
public:
    explicit Enrolments(Project& project) : m_project(project) {}

    std::vector<Enrolment> all();
    /// Replaces any earlier enrolment of the same walk. Returns the change that undoes this.
    EnrolmentChange add(const WholeEnrolment& enrolment);
    /// Returns the change that undoes this one.
    EnrolmentChange apply(const EnrolmentChange& change);
    /// Gives enrolled walks to another person. Returns the change that undoes this.
    EnrolmentChange rename(const std::vector<int>& ids, const std::string& person);
    /// For the walks that were enrolled from the video of this hash.
    void renameVideo(const std::string& hash, const std::string& name);
    std::string clip(int id);
    /// By id. `model` is a run's identity.
    std::map<int, std::vector<float>> embeddings(const std::string& model);
    void setEmbedding(int id, const std::string& model, const std::vector<float>& embedding);
    void removeEmbeddings(const std::string& model);
    /// Returns how many walks that was.
    int remove(const std::string& person);

private:
    std::vector<Enrolment> read(int first, int last);

    Project& m_project;
};

} // namespace amble
