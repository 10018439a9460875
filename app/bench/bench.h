#pragma once

#include "core/workflows/library/import_plan.h"

#include <QJsonObject>

/// The measurements of `amble bench`. Each adds its figures to `results`; docs/speed.md explains them.
namespace amble::bench {

/// Ten seconds of four walkers at 1080p and 30 frames a second, with a keyframe every 250 frames.
void renderStreet(const Path& file, bool handheld);
/// A project in which the street's walkers are enrolled, from videos of their own.
Path enrolWalkers(const Path& scratch);
/// From a video, or a folder of them, to its walks' matches under the starter model.
void measureIdentifying(const Path& videos, const Path& scratch, QJsonObject& results);
/// Naming people while the video plays.
void measureLive(const Path& video, const Path& scratch, QJsonObject& results);
/// The same in the window's Identify workspace.
void measureLiveInWindow(const Path& video, const Path& scratch, QJsonObject& results);
/// Random seeks against OpenCV's VideoCapture.
void measureSeeking(const Path& video, QJsonObject& results);
/// Flow in regions against whole-frame DIS, on the renderer's true flow.
void measureFlowError(QJsonObject& results);
/// Extraction, playback, stepping and editing in the window, in a new project under `scratch`.
void measureAnnotating(const Path& video, const Path& scratch, QJsonObject& results);
/// Search in a large gallery, and starting the programs.
void measureSearch(QJsonObject& results);
void measureStart(QJsonObject& results);
/// Import and extraction, and with `testWhere` the default recipe's training and scores, without the window.
void measurePipeline(const ImportOptions& videos, const std::string& testWhere, const Path& scratch,
                     QJsonObject& results);
/// The same as jobs of the window.
void measurePipelineInWindow(const ImportOptions& videos, const std::string& testWhere, const Path& scratch,
                             QJsonObject& results);
/// Training and scoring WRN_ex3D_v3, on made-up input.
void measureNetwork(QJsonObject& results);
/// Embedding one walk of silhouettes with the default recipe and with GaitBase, on made-up input.
void measureEmbedding(QJsonObject& results);
void measureTraining(const Path& scratch, QJsonObject& results);
void measureLargeProject(const Path& scratch, QJsonObject& results);

} // namespace amble::bench
