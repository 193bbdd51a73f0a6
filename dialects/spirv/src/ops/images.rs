use super::image_rules::*;
use super::*;

#[op_family(dialect = Spirv, traits(Filters, GivesTexel),
            format = "$image `,` $coordinate custom<Extras>($image_operands)
                      (`,` $operand_arguments^)? attr-dict `:` type($image) `,` type($coordinate)
                      (`,` type($operand_arguments)^)? `->` type($result)")]
struct Sample {
    image: Operand<SampledImage>,
    coordinate: Operand<OrVector<Component>>,
    image_operands: Option<Attr<ImageOperands>>,
    /// What each of `image_operands` takes, in the order of their bits.
    operand_arguments: Vec<Operand<SpirvType>>,
}

/// Samples an image, at a level that follows from derivatives.
#[op(family = Sample, name = "ImageSampleImplicitLod", facts(Opcode::OpImageSampleImplicitLod),
     requires(SHADER), traits(FloatCoordinate, ImplicitLod))]
pub struct ImageSampleImplicitLodOp {
    result: OpResult<Vector<Component, 4>>,
}

/// Samples an image at a given level.
#[op(dialect = Spirv, name = "ImageSampleExplicitLod", facts(Opcode::OpImageSampleExplicitLod),
     traits(Filters, GivesTexel, ExplicitLod),
     format = "$image `,` $coordinate ` ` `[` custom<QuotedExtras>($image_operands) `]`
               (`,` $operand_arguments^)? attr-dict `:` type($image) `,` type($coordinate)
               (`,` type($operand_arguments)^)? `->` type($result)")]
pub struct ImageSampleExplicitLodOp {
    image: Operand<SampledImage>,
    coordinate: Operand<OrVector<Component>>,
    image_operands: Attr<ImageOperands>,
    /// What each of `image_operands` takes, in the order of their bits.
    operand_arguments: Vec<Operand<SpirvType>>,
    result: OpResult<Vector<Component, 4>>,
}

type QuotedExtras = Quoted<ImageOperands>;

/// As `ImageSampleImplicitLod`, after dividing by the last coordinate.
#[op(family = Sample, name = "ImageSampleProjImplicitLod",
     facts(Opcode::OpImageSampleProjImplicitLod), requires(SHADER), traits(ImplicitLod))]
pub struct ImageSampleProjImplicitLodOp {
    result: OpResult<Vector<Component, 4>>,
}

/// As `ImageSampleExplicitLod`, after dividing by the last coordinate.
#[op(family = Sample, name = "ImageSampleProjExplicitLod",
     facts(Opcode::OpImageSampleProjExplicitLod), requires(SHADER), traits(ExplicitLod))]
pub struct ImageSampleProjExplicitLodOp {
    result: OpResult<Vector<Component, 4>>,
}

/// As `ImageSampleImplicitLod`, with a residency code.
#[op(family = Sample, name = "ImageSparseSampleImplicitLod",
     facts(Opcode::OpImageSparseSampleImplicitLod),
     requires(Capabilities(&[Capability::SparseResidency])), traits(ImplicitLod))]
pub struct ImageSparseSampleImplicitLodOp {
    result: OpResult<Struct>,
}

/// As `ImageSampleExplicitLod`, with a residency code.
#[op(family = Sample, name = "ImageSparseSampleExplicitLod",
     facts(Opcode::OpImageSparseSampleExplicitLod),
     requires(Capabilities(&[Capability::SparseResidency])), traits(ExplicitLod))]
pub struct ImageSparseSampleExplicitLodOp {
    result: OpResult<Struct>,
}

#[op_family(dialect = Spirv, traits(Filters, GivesTexel),
            format = "$image `,` $coordinate `,` $reference custom<Extras>($image_operands)
                      (`,` $operand_arguments^)? attr-dict `:` type($image) `,` type($coordinate)
                      `,` type($reference) (`,` type($operand_arguments)^)? `->` type($result)")]
struct DepthSample {
    image: Operand<SampledImage>,
    coordinate: Operand<OrVector<Component>>,
    reference: Operand<F32>,
    image_operands: Option<Attr<ImageOperands>>,
    /// What each of `image_operands` takes, in the order of their bits.
    operand_arguments: Vec<Operand<SpirvType>>,
}

/// Compares depths, at a level that follows from derivatives.
#[op(family = DepthSample, name = "ImageSampleDrefImplicitLod",
     facts(Opcode::OpImageSampleDrefImplicitLod), requires(SHADER), traits(ImplicitLod))]
pub struct ImageSampleDrefImplicitLodOp {
    result: OpResult<Component>,
}

/// Compares depths at a given level.
#[op(family = DepthSample, name = "ImageSampleDrefExplicitLod",
     facts(Opcode::OpImageSampleDrefExplicitLod), requires(SHADER), traits(ExplicitLod))]
pub struct ImageSampleDrefExplicitLodOp {
    result: OpResult<Component>,
}

/// As `ImageSampleDrefImplicitLod`, after dividing by the last coordinate.
#[op(family = DepthSample, name = "ImageSampleProjDrefImplicitLod",
     facts(Opcode::OpImageSampleProjDrefImplicitLod), requires(SHADER), traits(ImplicitLod))]
pub struct ImageSampleProjDrefImplicitLodOp {
    result: OpResult<Component>,
}

/// As `ImageSampleDrefExplicitLod`, after dividing by the last coordinate.
#[op(family = DepthSample, name = "ImageSampleProjDrefExplicitLod",
     facts(Opcode::OpImageSampleProjDrefExplicitLod), requires(SHADER), traits(ExplicitLod))]
pub struct ImageSampleProjDrefExplicitLodOp {
    result: OpResult<Component>,
}

/// As `ImageSampleDrefImplicitLod`, with a residency code.
#[op(family = DepthSample, name = "ImageSparseSampleDrefImplicitLod",
     facts(Opcode::OpImageSparseSampleDrefImplicitLod),
     requires(Capabilities(&[Capability::SparseResidency])), traits(ImplicitLod))]
pub struct ImageSparseSampleDrefImplicitLodOp {
    result: OpResult<Struct>,
}

/// As `ImageSampleDrefExplicitLod`, with a residency code.
#[op(family = DepthSample, name = "ImageSparseSampleDrefExplicitLod",
     facts(Opcode::OpImageSparseSampleDrefExplicitLod),
     requires(Capabilities(&[Capability::SparseResidency])), traits(ExplicitLod))]
pub struct ImageSparseSampleDrefExplicitLodOp {
    result: OpResult<Struct>,
}

/// Compares the depths of four neighboring texels.
#[op(family = DepthSample, name = "ImageDrefGather", facts(Opcode::OpImageDrefGather),
     requires(SHADER), traits(Pure, FloatCoordinate, Gathers))]
pub struct ImageDrefGatherOp {
    result: OpResult<Vector<Component, 4>>,
}

/// As `ImageDrefGather`, with a residency code.
#[op(family = DepthSample, name = "ImageSparseDrefGather", facts(Opcode::OpImageSparseDrefGather),
     requires(Capabilities(&[Capability::SparseResidency])), traits(Pure, Gathers))]
pub struct ImageSparseDrefGatherOp {
    result: OpResult<Struct>,
}

#[op_family(dialect = Spirv, traits(Pure, Filters, GivesTexel, Gathers),
            format = "$image `,` $coordinate `,` $component custom<Extras>($image_operands)
                      (`,` $operand_arguments^)? attr-dict `:` type($image) `,` type($coordinate)
                      `,` type($component) (`,` type($operand_arguments)^)? `->` type($result)")]
struct Gather {
    image: Operand<SampledImage>,
    coordinate: Operand<OrVector<Component>>,
    component: Operand<Word>,
    image_operands: Option<Attr<ImageOperands>>,
    /// What each of `image_operands` takes, in the order of their bits.
    operand_arguments: Vec<Operand<SpirvType>>,
}

/// One component of each of four neighboring texels.
#[op(family = Gather, name = "ImageGather", facts(Opcode::OpImageGather), requires(SHADER))]
pub struct ImageGatherOp {
    result: OpResult<Vector<Component, 4>>,
}

/// As `ImageGather`, with a residency code.
#[op(family = Gather, name = "ImageSparseGather", facts(Opcode::OpImageSparseGather),
     requires(Capabilities(&[Capability::SparseResidency])))]
pub struct ImageSparseGatherOp {
    result: OpResult<Struct>,
}

#[op_family(dialect = Spirv, traits(GivesTexel),
            format = "$image `,` $coordinate custom<Extras>($image_operands)
                      (`,` $operand_arguments^)? attr-dict `:` type($image) `,` type($coordinate)
                      (`,` type($operand_arguments)^)? `->` type($result)")]
struct Read {
    image: Operand<Image>,
    coordinate: Operand<OrVector<Component>>,
    image_operands: Option<Attr<ImageOperands>>,
    /// What each of `image_operands` takes, in the order of their bits.
    operand_arguments: Vec<Operand<SpirvType>>,
}

/// One texel of an image that is made for sampling.
#[op(family = Read, name = "ImageFetch", facts(Opcode::OpImageFetch), traits(Fetches))]
pub struct ImageFetchOp {
    result: OpResult<Vector<Component, 4>>,
}

/// As `ImageFetch`, with a residency code.
#[op(family = Read, name = "ImageSparseFetch", facts(Opcode::OpImageSparseFetch),
     requires(Capabilities(&[Capability::SparseResidency])), traits(Fetches))]
pub struct ImageSparseFetchOp {
    result: OpResult<Struct>,
}

/// One texel of a storage image.
#[op(family = Read, name = "ImageRead", facts(Opcode::OpImageRead), traits(UsesStorage))]
pub struct ImageReadOp {
    result: OpResult<OrVector<Component>>,
}

/// As `ImageRead`, with a residency code.
#[op(family = Read, name = "ImageSparseRead", facts(Opcode::OpImageSparseRead),
     requires(Capabilities(&[Capability::SparseResidency])), traits(UsesStorage))]
pub struct ImageSparseReadOp {
    result: OpResult<Struct>,
}

/// Writes one texel of a storage image.
#[op(dialect = Spirv, name = "ImageWrite", facts(Opcode::OpImageWrite), traits(UsesStorage),
     format = "$image `,` $coordinate `,` $texel custom<Extras>($image_operands)
               (`,` $operand_arguments^)? attr-dict `:` type($image) `,` type($coordinate)
               `,` type($texel) (`,` type($operand_arguments)^)?")]
pub struct ImageWriteOp {
    image: Operand<Image>,
    coordinate: Operand<OrVector<Component>>,
    texel: Operand<OrVector<Component>>,
    image_operands: Option<Attr<ImageOperands>>,
    /// What each of `image_operands` takes, in the order of their bits.
    operand_arguments: Vec<Operand<SpirvType>>,
}

#[implement]
impl Verify for ImageWriteOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(image_type(**self, ir).dim(ir) != Dim::SubpassData, "it cannot write SubpassData");
        check_texel(**self, self.texel(ir).ty(ir), ir)
    }
}

/// `["Lod|Offset"]`, or nothing.
struct Extras;

impl Extras {
    fn parse(p: &mut Parser<'_>) -> Result<Option<ImageOperands>> {
        p.at("[").then(|| p.enclosed("[", "]", Quoted::parse)).transpose()
    }

    fn print(p: &mut Printer<'_>, extras: Option<ImageOperands>) {
        extras.into_iter().for_each(|extras| p.print(format_args!("[\"{extras}\"]")));
    }
}

/// The image of a sampled image.
#[op(dialect = Spirv, name = "Image", facts(Opcode::OpImage), traits(Pure),
     format = "$sampled_image attr-dict `:` type($sampled_image)")]
pub struct ImageOp {
    sampled_image: Operand<SampledImage>,
    #[ty(without_sampler(sampled_image))]
    result: OpResult<Image>,
}

/// Joins an image and a sampler.
#[op(dialect = Spirv, name = "SampledImage", facts(Opcode::OpSampledImage),
     format = "operands attr-dict `:` type($result)")]
pub struct SampledImageOp {
    #[ty(without_sampler(result))]
    image: Operand<Image>,
    sampler: Operand<SamplerType>,
    result: OpResult<SampledImage>,
}

/// Whether a residency code says that all texels were there.
#[op(dialect = Spirv, name = "ImageSparseTexelsResident",
     facts(Opcode::OpImageSparseTexelsResident),
     requires(Capabilities(&[Capability::SparseResidency])), traits(Pure),
     format = "$code attr-dict `:` type($code)")]
pub struct ImageSparseTexelsResidentOp {
    code: Operand<Integer>,
    result: OpResult<I1>,
}

#[op_family(dialect = Spirv, traits(Pure),
            format = "operands attr-dict `:` type(operands) `->` type($result)")]
struct Query {}

/// The size of an image that has one level.
#[op(family = Query, name = "ImageQuerySize", facts(Opcode::OpImageQuerySize),
     requires(Capabilities(&[Capability::ImageQuery, Capability::Kernel])))]
pub struct ImageQuerySizeOp {
    image: Operand<Image>,
    result: OpResult<OrVector<Integer>>,
}

/// The size of one level of an image.
#[op(family = Query, name = "ImageQuerySizeLod", facts(Opcode::OpImageQuerySizeLod),
     requires(Capabilities(&[Capability::Kernel, Capability::ImageQuery])))]
pub struct ImageQuerySizeLodOp {
    image: Operand<Image>,
    level: Operand<Integer>,
    result: OpResult<OrVector<Integer>>,
}

/// How many levels an image has.
#[op(family = Query, name = "ImageQueryLevels", facts(Opcode::OpImageQueryLevels),
     requires(Capabilities(&[Capability::Kernel, Capability::ImageQuery])))]
pub struct ImageQueryLevelsOp {
    image: Operand<Image>,
    result: OpResult<Integer>,
}

/// How many samples a texel has.
#[op(family = Query, name = "ImageQuerySamples", facts(Opcode::OpImageQuerySamples),
     requires(Capabilities(&[Capability::Kernel, Capability::ImageQuery])))]
pub struct ImageQuerySamplesOp {
    image: Operand<Image>,
    result: OpResult<Integer>,
}

/// The level that sampling at a point would use.
#[op(family = Query, name = "ImageQueryLod", facts(Opcode::OpImageQueryLod),
     requires(Capabilities(&[Capability::ImageQuery])))]
pub struct ImageQueryLodOp {
    image: Operand<SampledImage>,
    coordinate: Operand<OrVector<Component>>,
    result: OpResult<Vector<Float, 2>>,
}

/// A pointer to a texel, for atomic ops.
#[op(family = Query, name = "ImageTexelPointer", facts(Opcode::OpImageTexelPointer))]
pub struct ImageTexelPointerOp {
    image: Operand<Pointer>,
    coordinate: Operand<OrVector<Integer>>,
    sample: Operand<Integer>,
    result: OpResult<Pointer>,
}

#[implement]
impl Verify for ImageQuerySizeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let image = image_type(**self, ir);
        let has_one_level = matches!(image.dim(ir), Dim::Buffer | Dim::Rect)
            || image.sampling(ir) == ImageSamplingInfo::MultiSampled
            || image.sampler_use(ir) != ImageSamplerUseInfo::NeedSampler;
        ensure!(has_one_level, "{image} has a size for each level");
        check_size(image, self.result(ir).ty(ir), ir)
    }
}

#[implement]
impl Verify for ImageQuerySizeLodOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_size(image_type(**self, ir), self.result(ir).ty(ir), ir)
    }
}

#[implement]
impl Verify for ImageTexelPointerOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let image = ImageType::try_from(pointer_type(self.image(ir), ir).pointee(ir))?;
        let texel = PointerType::get(ir, image.element(ir), StorageClass::Image);
        check_type("its result", self.result(ir).ty(ir), *texel)
    }
}
