//! The mathematical signs that pages can typeset.

#[derive(Clone, Copy)]
pub struct Symbol {
    pub sign: char,
    pub latex: &'static str,
}

/// Each sign, then its LaTeX.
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

fn all() -> impl Iterator<Item = Symbol> {
    TABLE.split_whitespace().filter_map(|entry| {
        let mut chars = entry.chars();
        Some(Symbol { sign: chars.next()?, latex: chars.as_str() })
    })
}

pub fn by_char(sign: char) -> Option<Symbol> {
    all().find(|symbol| symbol.sign == sign)
}

pub fn by_command(latex: &str) -> Option<Symbol> {
    all().find(|symbol| symbol.latex == latex)
}
