#pragma once

#include "core/base/text.h"

#include <QString>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

class QFile;
class QTemporaryFile;

namespace amble {

QString toQt(const Path& path);
Path fromQt(const QString& path);

std::string readFile(const Path& file);
/// Reads UTF-8, or the Unicode encoding that a byte-order mark names, and returns UTF-8.
std::string readTextFile(const Path& file);

/// Replaces a file all at once and waits for the disk, making its folder if needed. A failure leaves the old file.
void writeFile(const Path& file, std::string_view bytes);
/// The same from pieces, in order.
void writeFileInPieces(const Path& file, const std::vector<std::string_view>& pieces);
/// The same without waiting for the disk, for files that can be made again.
void writeCacheFile(const Path& file, std::string_view bytes);

/// Puts a finished temporary file in the place of `file`, at once.
void moveInto(QTemporaryFile& finished, const Path& file);
/// Throws if the file is larger than `limit`, saying that this is the limit for `what`.
void requireFileSize(const Path& file, std::uintmax_t limit, const std::string& what);
void makeFolder(const Path& folder);

/// Holds a lock file for as long as the result lives. Null if another holder has it, or if it cannot be written.
std::shared_ptr<void> tryLock(const Path& file);

/// Any text as the name of one file, on any platform: what would mean more than a name becomes `_`.
std::string safeFileName(std::string text);

/// A file's bytes, read from disk only as they are touched.
class MappedFile {
public:
    explicit MappedFile(const Path& file);
    [[nodiscard]] std::string_view bytes() const { return m_bytes; }

private:
    std::shared_ptr<QFile> m_file;
    std::string_view m_bytes;
};

/// A hash of the files' bytes, in order.
std::string contentHash(const std::vector<Path>& files);

} // namespace amble
