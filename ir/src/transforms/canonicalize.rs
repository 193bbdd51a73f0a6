//! `--canonicalize`

use crate::prelude::*;
use crate::rewrite::{Greedy, Outcome};
use crate::util::closest;

/// How far regions are tidied. Unreachable blocks always go.
#[enum_def]
#[non_exhaustive]
pub enum RegionSimplification {
    /// No further.
    Disabled,
    /// Block arguments and cycles of ops that nothing needs go too.
    Normal,
}

/// Folds ops, erases dead ones and applies every canonicalization pattern, until nothing changes.
#[pass(local)]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Canonicalize {
    /// Whether to begin with the first and outermost op, and not with the last.
    #[option(default = true)]
    pub top_down: bool,
    /// How far regions are tidied: `disabled` or `normal`.
    #[option(default = RegionSimplification::Normal)]
    pub region_simplify: RegionSimplification,
    /// How often to go over all the ops, or -1 for no limit.
    #[option(default = 10)]
    pub max_iterations: i64,
    /// How many patterns may apply in one iteration, or -1 for a limit that grows with the IR.
    #[option(default = -1)]
    pub max_num_rewrites: i64,
    /// Whether to fail if a limit is reached.
    pub test_convergence: bool,
    /// Patterns to leave out, by the names that `--debug` shows.
    pub disable_patterns: Vec<String>,
    /// If any are named, the only patterns to use.
    pub enable_patterns: Vec<String>,
}

impl Pass for Canonicalize {
    fn run(&self, op: Op, cx: &mut PassContext<'_>) -> Result<()> {
        let chosen = self.chosen_patterns()?;
        let mut driver = Greedy::new(chosen.as_ref().unwrap_or(PatternSet::canonicalizations()))
            .top_down(self.top_down)
            .simplify_regions(self.region_simplify == RegionSimplification::Normal)
            .enter_isolated(false)
            .max_iterations(self.max_iterations.try_into().unwrap_or(usize::MAX));
        if let Ok(most) = self.max_num_rewrites.try_into() {
            driver = driver.max_rewrites(most);
        }
        let converged = driver.run(op, cx).converged;
        ensure!(converged || !self.test_convergence, "canonicalization reached its limit");
        Ok(())
    }
}

impl Canonicalize {
    fn chosen_patterns(&self) -> Result<Option<PatternSet>> {
        let (all, disabled, enabled) =
            (PatternSet::canonicalizations(), &self.disable_patterns, &self.enable_patterns);
        let names = || all.iter().map(|pattern| pattern.name());
        if let Some(name) =
            disabled.iter().chain(enabled).find(|name| names().all(|own| own != *name))
        {
            let hint = closest(name, names()).map(|own| format!("; did you mean '{own}'?"));
            bail!("there is no pattern '{name}'{}", hint.unwrap_or_default());
        }
        let has = |list: &[String], name: &str| list.iter().any(|listed| listed == name);
        Ok((!disabled.is_empty() || !enabled.is_empty()).then(|| {
            all.filtered(|p| {
                !has(disabled, p.name()) && (enabled.is_empty() || has(enabled, p.name()))
            })
        }))
    }
}

/// Does what [`Canonicalize`] does by default, to all that is inside `op`.
///
/// ```
/// # use isogloss::prelude::*;
/// use isogloss::transforms::{Canonicalize, canonicalize};
///
/// let mut ir = Ir::new(&Context::new());
/// let module = ir.parse_module("%unused = unrealized_conversion_cast to i32")?;
/// assert!(canonicalize(*module, &mut ir)?.changed);
///
/// // With options, it is a pass in a pipeline.
/// let pass = Canonicalize::default().top_down(false).max_iterations(3);
/// let pipeline = Pipeline::new().then(pass);
/// assert_eq!(pipeline.to_string(), "any(canonicalize{top-down=false max-iterations=3})");
/// pipeline.run(module, &mut ir)?;
/// # Ok::<(), Diagnostic>(())
/// ```
pub fn canonicalize(op: Op, ir: &mut Ir) -> Result<Outcome> {
    op.load_and_verify(ir)?;
    Ok(Greedy::new(PatternSet::canonicalizations()).run(op, ir))
}
