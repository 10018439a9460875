#pragma once

// What the tables' code shares. Only core/project includes this.

#include "core/base/track.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <array>
#include <cstring>
#include <span>

namespace amble {

template <typename... Values>
SQLite::Statement query(SQLite::Database& database, const char* sql, const Values&... values) {
    SQLite::Statement statement(database, sql);
    SQLite::bind(statement, values...);
    return statement;
}

template <typename T>
void bindBlob(SQLite::Statement& statement, int place, std::span<const T> values) {
    // SQLite takes a null pointer for NULL, even with no length.
    statement.bind(place, values.empty() ? "" : static_cast<const void*>(values.data()), int(values.size_bytes()));
}

template <typename T>
std::vector<T> blobOf(const SQLite::Column& column) {
    std::vector<T> values(column.getBytes() / sizeof(T));
    if (!values.empty())
        std::memcpy(values.data(), column.getBlob(), values.size() * sizeof(T));
    return values;
}

using PackedBox = std::array<float, 6>;
void bindBoxes(SQLite::Statement& statement, int place, const std::vector<TrackBox>& boxes);
/// Throws std::out_of_range for a box that cannot be.
std::vector<TrackBox> boxesOf(const SQLite::Column& column);

} // namespace amble
