use isogloss::prelude::*;

use super::Inner;
use crate::*;

/// Texels: `!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>`.
#[type_def(dialect = Spirv, name = "image",
           format = "`<` custom<Component>($element) `,` $dim `,` $depth `,` $arrayed `,` $sampling `,` $sampler_use `,` $format `>`")]
pub struct ImageType {
    /// What reading a component gives; `none` if any type will do.
    element: Type,
    dim: Dim,
    depth: ImageDepthInfo,
    arrayed: ImageArrayedInfo,
    sampling: ImageSamplingInfo,
    sampler_use: ImageSamplerUseInfo,
    format: ImageFormat,
}

#[implement]
impl TypeAvailability for ImageType {
    fn require(&self, cx: &Context, all: &mut Requirements) {
        Enum::require(self.dim(cx), all);
        Enum::require(self.format(cx), all);
    }
}

struct Component;

impl Component {
    fn parse(p: &mut Parser<'_>) -> Result<Type> {
        if p.eat("none") { Ok(Type::NONE) } else { Inner::parse(p) }
    }

    fn print(p: &mut Printer<'_>, ty: Type) {
        p.print(ty);
    }
}

/// How an image is filtered and wrapped: `!spirv.sampler`.
#[type_def(dialect = Spirv, name = "sampler")]
pub struct SamplerType;

/// An image with a sampler: `!spirv.sampled_image<!spirv.image<..>>`.
#[type_def(dialect = Spirv, name = "sampled_image", format = "`<` qualified($image) `>`")]
pub struct SampledImageType {
    image: ImageType,
}

#[implement]
impl VerifyType for SampledImageType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let dim = self.image(cx).dim(cx);
        ensure!(!matches!(dim, Dim::Buffer | Dim::SubpassData), "a {dim} image cannot be sampled");
        Ok(())
    }
}
