// The IWAD and the resources that a level is told: its project's, or those remembered for its file.
#pragma once

#include "document/workspace.h"
#include "formats/assets/resource_stack.h"

namespace sw::editor {

/// As the IWAD, it leaves a level without pictures.
inline constexpr auto kNoIwad = "none";

/// For levels that are told none: a path, `kNoIwad`, or empty for the installed one that suits each.
QString usualIwad();
void setUsualIwad(const QString& choice);

/// What a choice is remembered for: the mod that the file is in, or else the file.
QString homeOfFile(const QString& file);
formats::ResourceChoice rememberedChoice(const QString& file);
void rememberChoice(const QString& file, const formats::ResourceChoice& choice);

/// Whether the open project decides: for its own levels, and for one that has neither a file nor a choice of its own.
bool followsProject(const Workspace& workspace, const Document& document);

/// For the levels of a file, or with an empty path for a new one.
formats::ResourceChoice choiceFor(const Workspace& workspace, const QString& file);
formats::ResourceChoice choiceOf(const Workspace& workspace, const Document& document);
/// Of a document that does not follow the project.
void tellChoice(Document& document, const formats::ResourceChoice& choice);

/// After Save As: remembers for the new file what it takes to show the pictures that the document has.
void carryChoice(const Workspace& workspace, Document& document, const QString& formerPath);

} // namespace sw::editor
