//! The mathematical symbols that pages can typeset, each with its LaTeX command.

/// A Unicode character and the LaTeX that typesets it in maths mode, such as `↑` and `\uparrow`.
#[derive(Clone, Copy)]
pub struct MathsSymbol {
    pub sign: char,
    pub latex: &'static str,
}

/// Entries separated by white space. Each is one character followed by its LaTeX.
const TABLE: &str = r"
    ↑\uparrow ↓\downarrow ⇑\Uparrow ⇓\Downarrow →\to →\rightarrow ←\leftarrow ↔\leftrightarrow ↦\mapsto
    ⇒\Rightarrow ⇒\implies ⇐\Leftarrow ⇔\Leftrightarrow ⇔\iff ∗\ast ⋆\star ⊕\oplus ⨁\bigoplus ⊗\otimes ±\pm ∓\mp
    ×\times ÷\div ⋅\cdot ∘\circ −- ≤\le ≤\leq ≥\ge ≥\geq ≠\ne ≠\neq ≈\approx ≡\equiv ∼\sim ≅\cong ≪\ll ≫\gg
    ‖\| ∥\parallel |\mid |\vert ⊲\triangleleft ⊳\triangleright ∈\in ∉\notin ⊂\subset ⊆\subseteq ∪\cup ∩\cap
    ∖\setminus ∅\emptyset ∞\infty ∀\forall ∃\exists ¬\neg ∧\wedge ∨\vee ∑\sum ∏\prod …\dots …\ldots ⋯\cdots
    ⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil ⟨\langle ⟩\rangle {\{ }\} {\lbrace }\rbrace %\% #\# &\& _\_ ℓ\ell ′\prime
    α\alpha β\beta γ\gamma δ\delta ε\varepsilon ϵ\epsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu ν\nu
    ξ\xi π\pi ρ\rho σ\sigma τ\tau υ\upsilon φ\varphi ϕ\phi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda
    Ξ\Xi Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega ⅛\frac18 ⅜\frac38 ⅝\frac58 ⅞\frac78
";

fn all() -> impl Iterator<Item = MathsSymbol> {
    TABLE.split_whitespace().filter_map(|entry| {
        let mut chars = entry.chars();
        Some(MathsSymbol { sign: chars.next()?, latex: chars.as_str() })
    })
}

/// Looks up a character. If it has several LaTeX commands, the first in the table is returned.
pub fn by_char(sign: char) -> Option<MathsSymbol> {
    all().find(|symbol| symbol.sign == sign)
}

/// Looks up a LaTeX command, written with its backslash.
pub fn by_command(latex: &str) -> Option<MathsSymbol> {
    all().find(|symbol| symbol.latex == latex)
}
