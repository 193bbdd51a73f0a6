//! What the ops on images must meet. The image is the first operand, and the coordinate the second.

use super::*;

pub fn without_sampler(ty: Type, cx: &Context) -> Option<Type> {
    Some(*ty.cast::<SampledImageType>()?.image(cx))
}

pub fn image_type(op: Op, ir: &Ir) -> ImageType {
    let ty = op.operand(ir, 0).ty(ir);
    without_sampler(ty, ir).unwrap_or(ty).cast().expect("the operand is constrained to images")
}

pub fn check_texel(op: Op, texel: Type, ir: &Ir) -> Result<()> {
    match image_type(op, ir).element(ir) {
        Type::NONE => Ok(()),
        element => check_type("each component of its texel", texel.element_or_self(ir), element),
    }
}

pub fn check_size(image: ImageType, size: Type, cx: &Context) -> Result<()> {
    let sides = match image.dim(cx) {
        Dim::Dim1D | Dim::Buffer => 1,
        Dim::Dim2D | Dim::Cube | Dim::Rect => 2,
        Dim::Dim3D => 3,
        other => bail!("a {other} image has no size"),
    };
    let count = sides + u64::from(image.arrayed(cx) == ImageArrayedInfo::Arrayed);
    ensure!(
        lanes(size, cx) == count,
        "its result must have {}, but is {size}",
        counted(count as usize, "element")
    );
    Ok(())
}

/// Checks `image_operands`, which may have the `allowed` ways to choose a level.
fn check_extras(op: Op, allowed: ImageOperands, ir: &Ir) -> Result<ImageOperands> {
    type Has = ImageOperands;
    let (image, given) =
        (image_type(op, ir), attr_of::<Has>(op, "image_operands", ir).unwrap_or_default());
    let levels = given & (Has::Bias | Has::Lod | Has::Grad);
    ensure!(allowed.contains(levels), "it cannot take {}", levels.without(allowed));
    ensure!(!levels.contains(Has::Lod | Has::Grad), "it cannot take both Lod and Grad");

    let bare = Has::NonPrivateTexel
        | Has::VolatileTexel
        | Has::SignExtend
        | Has::ZeroExtend
        | Has::Nontemporal;
    let wanted = given.without(bare).to_bits().count_ones() as usize
        + usize::from(given.contains(Has::Grad));
    let fixed = op.def(ir).map_or(0, |def| def.operands().len() - 1);
    let arguments: Vec<_> = op.operands(ir).types().skip(fixed).collect();
    ensure!(
        arguments.len() == wanted,
        "its image operands take {}, not {}",
        counted(wanted, "argument"),
        arguments.len()
    );

    if levels.contains(Has::Grad) {
        let (across, down) = (arguments[0], arguments[1]);
        // The coordinates of these hold more than a place.
        let has_more = op
            .def(ir)
            .is_some_and(|def| ["Proj", "Dref"].iter().any(|part| def.mnemonic().contains(part)));
        let others = u64::from(image.arrayed(ir) == ImageArrayedInfo::Arrayed);
        let count = lanes(op.operand(ir, 1).ty(ir), ir) - others;
        let fits = |ty: Type| {
            ty.element_or_self(ir).is::<FloatType>() && (has_more || lanes(ty, ir) == count)
        };
        ensure!(
            fits(across) && fits(down),
            "each gradient must have {}",
            counted(count as usize, "float")
        );
    } else if !levels.is_empty() {
        let is_sampled = op.operand(ir, 0).ty(ir).is::<SampledImageType>();
        let fits = if is_sampled {
            arguments[0].is::<FloatType>()
        } else {
            arguments[0].is::<IntegerType>()
        };
        ensure!(fits, "its {levels} must be {}", if is_sampled { "a float" } else { "an integer" });
        let has_levels = matches!(image.dim(ir), Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Cube)
            && image.sampling(ir) == ImageSamplingInfo::SingleSampled;
        ensure!(has_levels, "{image} has no levels");
    }
    Ok(levels)
}

rules! {
    pub fn GivesTexel(op, ir) {
        let result = op.result(ir, 0).ty(ir);
        check_texel(op, if result.is::<StructType>() { result_pair(op, ir)?.1 } else { result }, ir)?;
    }

    pub fn FloatCoordinate(op, ir) {
        ensure!(OrVector::<Float>::accepts(op.operand(ir, 1).ty(ir), ir), "its coordinate must be of floats");
    }

    pub fn Filters(op, ir) {
        ensure!(image_type(op, ir).sampling(ir) == ImageSamplingInfo::SingleSampled, "its image must be SingleSampled");
    }

    pub fn ImplicitLod(op, ir) {
        check_extras(op, ImageOperands::Bias, ir)?;
    }

    pub fn ExplicitLod(op, ir) {
        let levels = check_extras(op, ImageOperands::Lod | ImageOperands::Grad, ir)?;
        ensure!(!levels.is_empty(), "it needs Lod or Grad");
    }

    pub fn Gathers(op, ir) {
        ensure!(matches!(image_type(op, ir).dim(ir), Dim::Dim2D | Dim::Cube | Dim::Rect), "its image must be Dim2D, Cube or Rect");
        check_extras(op, ImageOperands::None, ir)?;
    }

    pub fn Fetches(op, ir) {
        let image = image_type(op, ir);
        ensure!(OrVector::<Integer>::accepts(op.operand(ir, 1).ty(ir), ir), "its coordinate must be of integers");
        ensure!(image.dim(ir) != Dim::Cube, "it cannot fetch from a Cube");
        ensure!(image.sampler_use(ir) == ImageSamplerUseInfo::NeedSampler, "its image must be NeedSampler");
        check_extras(op, ImageOperands::Lod, ir)?;
    }

    pub fn UsesStorage(op, ir) {
        ensure!(image_type(op, ir).sampler_use(ir) != ImageSamplerUseInfo::NeedSampler, "its image cannot be NeedSampler");
        check_extras(op, ImageOperands::None, ir)?;
    }
}
