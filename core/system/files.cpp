#include "core/system/files.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/system/write_all.h"

#include <QFile>
#include <QLocale>
#include <QLockFile>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTemporaryFile>

namespace amble {
namespace {

Error unreadable(const QFile& file) {
    return {file.exists() ? Fault::BadInput : Fault::Missing, "Cannot read {}: {}.", file.fileName().toStdString(),
            file.errorString().toStdString()};
}

Error unwritable(const Path& file, const std::string& cause) {
    return {Fault::Storage, "Cannot write {}: {}.", toText(file), cause};
}

std::shared_ptr<QFile> openToRead(const Path& path) {
    auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw unreadable(*file);
    return file;
}

} // namespace

QString toQt(const Path& path) {
    return QString::fromStdString(toText(path));
}

Path fromQt(const QString& path) {
    return toPath(path.toStdString());
}

std::string readFile(const Path& file) {
    return openToRead(file)->readAll().toStdString();
}

std::string readTextFile(const Path& file) {
    requireFileSize(file, 512U << 20U, "text");
    const QByteArray bytes = openToRead(file)->readAll();
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    const QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        throw Error(Fault::BadInput, "{} is not UTF-8 text. Save it again as UTF-8.", toText(file));
    return text.toStdString();
}

void requireFileSize(const Path& file, std::uintmax_t limit, const std::string& what) {
    if (is_regular_file(file) && file_size(file) > limit)
        throw Error(Fault::BadInput, "{} is larger than the limit of {} for {}.", toText(file),
                    QLocale::c().formattedDataSize(qint64(limit), 0).toStdString(), what);
}

void makeFolder(const Path& folder) {
    std::error_code failure;
    if (!folder.empty())
        std::filesystem::create_directories(folder, failure);
    if (failure)
        throw unwritable(folder, failure.message());
}

std::shared_ptr<void> tryLock(const Path& file) {
    auto lock = std::make_shared<QLockFile>(toQt(file));
    // A program that is killed may leave a lock that names no owner, which only its age makes stale. A living owner
    // also holds the system's lock on the file, which keeps it whatever its age.
    lock->setStaleLockTime(1);
    return lock->tryLock() ? lock : nullptr;
}

std::string safeFileName(std::string text) {
    const auto special = [](char c) { return uchar(c) < ' ' || std::string_view(R"(/\:*?"<>|)").contains(c); };
    std::ranges::replace_if(text, special, '_');
    constexpr qsizetype mostLetters = 60; // of up to four bytes each, where a name may have 255
    if (const QString letters = QString::fromStdString(text); text.size() > 200)
        text = letters.left(mostLetters).toStdString() + Hash().add(text).hex().substr(0, 8);
    return text.empty() || text.starts_with('.') ? "_" + text : text;
}

void writeFile(const Path& file, std::string_view bytes) {
    writeFileInPieces(file, {bytes});
}

void writeFileInPieces(const Path& file, const std::vector<std::string_view>& pieces) {
    makeFolder(file.parent_path());
    QSaveFile out(toQt(file));
    // commit() would discard the cause of a failure in its own flush.
    const auto write = [&](std::string_view piece) { return writeAll(out, piece); };
    if (!out.open(QIODevice::WriteOnly) || !std::ranges::all_of(pieces, write) || !out.flush() || !out.commit())
        throw unwritable(file, out.errorString().toStdString());
}

void writeCacheFile(const Path& file, std::string_view bytes) {
    makeFolder(file.parent_path());
    QTemporaryFile out(toQt(file) + ".XXXXXX");
    if (!out.open() || !writeAll(out, bytes) || !out.flush())
        throw unwritable(file, out.errorString().toStdString());
    moveInto(out, file);
}

void moveInto(QTemporaryFile& finished, const Path& file) {
    std::error_code failure;
    std::filesystem::rename(fromQt(finished.fileName()), file, failure);
    if (failure)
        throw unwritable(file, failure.message());
    finished.setAutoRemove(false);
}

MappedFile::MappedFile(const Path& file) : m_file(openToRead(file)) {
    const qint64 size = m_file->size();
    const uchar* data = size > 0 ? m_file->map(0, size) : nullptr;
    if (size > 0 && !data)
        throw unreadable(*m_file);
    m_bytes = bytesOf(std::span(data, std::size_t(size)));
    m_file->close(); // the map outlives the descriptor
}

std::string contentHash(const std::vector<Path>& files) {
    constexpr qint64 block = 1 << 20;
    Hash hash;
    for (const Path& path : files) {
        const auto file = openToRead(path);
        for (qint64 left = file->size(); left > 0; left -= block) {
            const QByteArray bytes = file->read(std::min(left, block));
            if (bytes.isEmpty())
                throw unreadable(*file);
            hash.add({bytes.constData(), std::size_t(bytes.size())});
        }
    }
    return hash.hex();
}

} // namespace amble
