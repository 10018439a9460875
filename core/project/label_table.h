#pragma once

#include "core/base/text.h"

namespace amble {

/// A table with a column of videos (headed video, file, filename, path, clip, folder or name) and one for each
/// label.
class LabelTable {
public:
    explicit LabelTable(const Path& file);

    /// The labels of the row whose path fits the video best. A row may leave out the folders or the extension,
    /// and may use backslashes or another letter case.
    Labels labelsFor(const Path& video);
    /// The rows that no call of labelsFor() has used, each as "row 7 (a.mp4)".
    [[nodiscard]] std::vector<std::string> unusedRows() const;

private:
    struct Entry {
        int row = 0;
        std::string written;
        std::vector<std::string> parts; ///< Of the path, last first, in folded case.
        Labels labels;
        bool used = false;
    };

    Path m_file;
    std::vector<Entry> m_entries;
    std::multimap<std::string, std::size_t> m_byName;
};

} // namespace amble
