#include "document/previewer.h"

namespace sw::editor {

void Previewer::request(const Edit& edit, const Receiver& receive) {
    result_.request(edit, receive);
    slow_ = slow_ || !result_.await(kUnseenWork);
}

void Previewer::drop() {
    result_.cancel();
    slow_ = false;
}

} // namespace sw::editor
