// The UDMF keys that stand for bits of a record's flags.
#pragma once

#include "level/fields.h"
#include "profile/library.h"

namespace sw::formats {

/// They are those of the map formats' own profile, so a map reads the same whatever its game and port.
class UdmfFlags {
public:
    explicit UdmfFlags(bool withArguments) {
        const profile::Profile& formats = profile::Library::builtIn().profile({"", "", withArguments, true});
        for (std::size_t kind = 0; kind < flags_.size(); ++kind)
            std::ranges::copy_if(formats.fields[kind], std::back_inserter(flags_[kind]), &profile::Field::bits);
    }

    std::span<const profile::Field> of(profile::RecordKind kind) const {
        return flags_[static_cast<std::size_t>(kind)];
    }

private:
    std::array<std::vector<profile::Field>, std::tuple_size_v<decltype(profile::Profile::fields)>> flags_;
};

} // namespace sw::formats
