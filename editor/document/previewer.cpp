#include "document/previewer.h"

#include <future>

namespace sw::editor {

void Previewer::request(const Edit& edit, const Receiver& receive) {
    const auto promise = std::make_shared<std::promise<Result<SectorLevel>>>();
    const std::shared_future result = promise->get_future();
    const auto deliver = [this, result, receive, serial = ++requested_] {
        if (serial <= delivered_)
            return;
        delivered_ = serial;
        receive(result.get());
    };
    worker_.post([this, edit, promise, deliver] {
        promise->set_value(edit());
        QMetaObject::invokeMethod(this, deliver);
    });
    slow_ = slow_ || result.wait_for(kUnseenWork) == std::future_status::timeout;
    if (!slow_)
        deliver();
}

void Previewer::drop() {
    delivered_ = requested_;
    slow_ = false;
}

} // namespace sw::editor
