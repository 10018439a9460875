#pragma once

#include "core/base/text.h"

#include <QJsonObject>

/// The measurements of `amble bench`. Each adds its figures to `results`; docs/figures.md explains them.
namespace amble::bench {

/// Random seeks against OpenCV's VideoCapture.
void measureSeeking(const Path& video, QJsonObject& results);
/// Flow in regions against whole-frame DIS, on the renderer's true flow.
void measureFlowError(QJsonObject& results);
/// Extraction, playback, stepping and editing in the window, in a new project under `scratch`.
void measureAnnotating(const Path& video, const Path& scratch, QJsonObject& results);
/// Search in a large gallery, and starting the command line.
void measureSearch(QJsonObject& results);
void measureStart(QJsonObject& results);
void measureTraining(const Path& scratch, QJsonObject& results);
void measureLargeProject(const Path& scratch, QJsonObject& results);

} // namespace amble::bench
