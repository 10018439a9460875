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

/// The project's enrolled walks, and what each model made of them.
class Enrolments {
public:
    explicit Enrolments(Project& project) : m_project(project) {}

    std::vector<Enrolment> all();
    /// Replaces any earlier enrolment of the same walk, and returns the new id. `clip` is shown beside matches.
    int add(const Enrolment& enrolment, std::string_view clip);
    std::string clip(int id);
    /// By id. `model` is a run's identity.
    std::map<int, std::vector<float>> embeddings(const std::string& model);
    void setEmbedding(int id, const std::string& model, const std::vector<float>& embedding);
    /// Returns how many walks that was.
    int remove(const std::string& person);

private:
    Project& m_project;
};

} // namespace amble
