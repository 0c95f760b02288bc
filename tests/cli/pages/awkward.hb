# Text that must stay text in HTML and in LaTeX, beside maths that must be typeset.
title: '</title> R&D: 100% #1 _x_ ~^{ \end{document}'

puzzle a {
  prompt: '[2 marks] <script>alert(1)</script> R&D 100% \input{missing} $\input{missing}$ ^^5cinput -- << é Ł ½ ↑ ⊕ α 好 🙂

    [A new paragraph.] It costs $5 or $6. Is $\frac{1}{2} < 2^{-n} + \uparrow\ast$, or $\mathcal{G}(x_1) =
    \operatorname{mex}\{0, *2\} \oplus \sqrt{\alpha} \text{ if 5% }\mathbf{P}$?'
  position: br + g1000
  value: 1/2*1000
  essay(prompt = '\def\x{\x}\x } ] $'): '\write18{x} & <b>'
}

puzzle b {
  target: {0|1}
  build(points = 0.5): br
}
