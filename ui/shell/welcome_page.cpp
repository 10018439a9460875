#include "ui/shell/welcome_page.h"

#include "core/project/project.h"
#include "core/system/files.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace amble {
namespace {

constexpr auto recentKey = "recentProjects";
constexpr int mostRecent = 8;

} // namespace

WelcomePage::WelcomePage(QAction* name, QAction* create, QAction* open, QAction* demo)
    : m_recent(named(new QListWidget, "recentProjects", tr("Recent projects"))),
      m_recentSection(column({makeLabel(tr("Recent projects"), "heading"), m_recent})) {
    QLabel* logo = makeLabel();
    logo->setPixmap(icon("amble").pixmap(QSize(64, 64), devicePixelRatio()));
    m_recent->setSpacing(3);
    m_recent->setMaximumHeight(230);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget* card = column(
        {row({logo,
              {column({makeLabel(tr("Amble"), "title"),
                       makeLabel(tr("Recognise people by their walk. Your videos never leave this computer."),
                                 "hint")},
                      6),
               1}}),
         makeButton(name, "primary"), row({{makeButton(create), 1}, {makeButton(open), 1}, {makeButton(demo), 1}}),
         makeLabel(tr("Or drop videos or a project folder here. The demo renders synthetic walkers and trains on "
                      "them, in about a minute."),
                   "hint"),
         m_recentSection});
    card->layout()->setSpacing(16);
    card->setFixedWidth(580);
    fill(this, column({{nullptr, 2}, row({nullptr, card, nullptr}), {nullptr, 3}}));
    const auto choose = [this](const QListWidgetItem* item) {
        emit projectChosen(item->data(Qt::UserRole).toString());
    };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);
}

void WelcomePage::remember(const QString& folder) {
    QStringList folders = QSettings().value(recentKey).toStringList();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue(recentKey, folders.mid(0, mostRecent));
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    m_recent->clear();
    for (const QString& folder : QSettings().value(recentKey).toStringList())
        if (Project::existsIn(fromQt(folder)))
            (new QListWidgetItem(icon("open"),
                                 QDir(folder).dirName() + "   ·   " + QDir::toNativeSeparators(folder), m_recent))
                ->setData(Qt::UserRole, folder);
    m_recentSection->setVisible(m_recent->count() > 0);
}

} // namespace amble
