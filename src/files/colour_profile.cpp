#include "files/colour_profile.hpp"

#include <memory>

#include <lcms2.h>

namespace sunaba {

bool convert_to_srgb(Image& image, std::string_view profile, bool is_for_print) {
    if (profile.empty()) return false;
    using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const Profile given(cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size())),
                        cmsCloseProfile);
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!given) return false;
    // A grey has been copied to all three channels, and the first is read.
    constexpr cmsUInt32Number grey = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
    const cmsUInt32Number format = is_for_print                                      ? TYPE_CMYK_8_REV
                                   : cmsGetColorSpace(given.get()) == cmsSigGrayData ? grey
                                                                                     : TYPE_RGBA_8;
    const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
        cmsCreateTransform(given.get(), format, srgb.get(), TYPE_RGBA_8, INTENT_RELATIVE_COLORIMETRIC,
                           cmsFLAGS_BLACKPOINTCOMPENSATION),
        cmsDeleteTransform);
    if (!transform) return false;
    cmsDoTransform(transform.get(), image.rgba.data(), image.rgba.data(),
                   static_cast<cmsUInt32Number>(image.rgba.size() / 4));
    for (std::size_t at = 3; is_for_print && at < image.rgba.size(); at += 4) image.rgba[at] = 255;
    return true;
}

}  // namespace sunaba
